title: A `name` or `description` under `metadata` is not the skill's
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/before:
    front: |
      metadata:
        name: inner
        description: inner text
      name: before
      description: {{about}}
  .agents/skills/after:
    front: |
      name: after
      description: {{about}}
      metadata:
        name: inner
        description: inner text
steps:
  - says:
      before: "{{about}}"
      after: "{{about}}"
    rule: fm-yaml
