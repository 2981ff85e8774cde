title: A name may have digits and hyphens anywhere that the specification allows
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/3d-print: skill
  .agents/skills/a-b-c-1: skill
  .agents/skills/2048: { skill: { name: "2048" } }
  .agents/skills/no: { skill: { name: "no" } }
steps:
  - { listing: { 3d-print: .agents/skills/3d-print }, rule: name-valid }
  - { listing: { a-b-c-1: .agents/skills/a-b-c-1 }, rule: name-valid }
  - { listing: { "2048": .agents/skills/2048 }, rule: name-valid }
  - { listing: { "no": .agents/skills/no }, rule: name-valid }
