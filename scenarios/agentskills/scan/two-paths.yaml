title: A skill that two paths reach is listed once
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: skill
  .agents/skills/alias: { link: deploy }
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: rank-one-copy }
  - { listing: { alias: absent }, rule: name-frontmatter }
