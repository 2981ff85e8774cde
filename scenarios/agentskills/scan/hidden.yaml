title: A skill in a hidden directory may or may not be found
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/.deploy: { skill: { name: deploy } }
steps:
  - { listing: { deploy: { any: [.agents/skills/.deploy, absent] } }, rule: scan-hidden }
