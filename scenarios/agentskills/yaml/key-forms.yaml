title: A key may be quoted, or followed by a space
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/quoted:
    front: |
      "name": quoted
      'description': {{about}}
  .agents/skills/spaced:
    front: |
      name : spaced
      description : {{about}}
steps:
  - says:
      quoted: "{{about}}"
      spaced: "{{about}}"
    rule: fm-yaml
