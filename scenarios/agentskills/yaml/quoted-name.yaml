title: A name may be quoted, and surrounded by spaces
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/double:
    front: |
      name: "double"
      description: {{about}}
  .agents/skills/single:
    front: |
      name: 'single'
      description: {{about}}
  .agents/skills/spaced: { front: "name:   spaced  \ndescription:   {{about}}  " }
steps:
  - { listing: { double: .agents/skills/double, single: .agents/skills/single }, rule: fm-yaml }
  - { says: { spaced: "{{about}}" }, rule: fm-yaml }
