title: A symlink to a skill's directory is followed
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  /store/deploy: skill
  .agents/skills/deploy: { link: /store/deploy }
steps:
  - { listing: { deploy: /store/deploy }, rule: scan-links }
