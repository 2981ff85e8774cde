title: A skill in a grouping directory may or may not be found
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/team/deploy: skill
steps:
  - { listing: { deploy: { any: [.agents/skills/team/deploy, absent] } }, rule: scan-depth }
