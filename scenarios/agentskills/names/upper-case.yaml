title: A name with capitals loads
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/Deploy: skill
  .agents/skills/z-control: skill
steps:
  - { listing: { Deploy: .agents/skills/Deploy }, rule: name-lenient }
