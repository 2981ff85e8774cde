title: Every skill of a directory loads, each with its own description
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: skill
  .agents/skills/deploy-prod: skill
  .agents/skills/review: skill
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: scan-every-skill }
  - { listing: { deploy-prod: .agents/skills/deploy-prod }, rule: scan-every-skill }
  - { listing: { review: .agents/skills/review }, rule: scan-every-skill }
