title: A skill whose name is not its directory's loads under its name
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy: { skill: { name: ship } }
  .agents/skills/z-control: skill
steps:
  - { listing: { ship: .agents/skills/deploy }, rule: name-frontmatter }
