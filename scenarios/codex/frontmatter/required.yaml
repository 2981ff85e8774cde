title: A description is required, and a name only on paper
client: codex
takes: parsing
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/undescribed: { skill: { description: ~ } }
  .agents/skills/unnamed: { skill: { name: ~ } }
steps:
  - { menu: { undescribed: absent }, rule: fm-description }
  - { menu: { unnamed: absent }, actual: { menu: { unnamed: .agents/skills/unnamed } }, rule: fm-name }
