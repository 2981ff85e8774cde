title: A skill with no name is skipped
client: opencode
takes: parsing
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/unnamed: { skill: { name: ~ } }
steps:
  - { menu: { unnamed: absent }, rule: fm-name-required }
