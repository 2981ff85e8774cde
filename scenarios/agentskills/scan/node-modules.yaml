title: A skill in `node_modules` or `.git` is not found
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/node_modules/deploy: skill
  .agents/skills/.git/review: skill
steps:
  - { listing: { deploy: absent }, rule: scan-skips }
  - { listing: { review: absent }, rule: scan-skips }
