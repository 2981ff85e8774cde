title: A skill with no name may or may not load
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy: { skill: { name: ~ } }
  .agents/skills/z-control: skill
steps:
  - { listing: { deploy: { any: [.agents/skills/deploy, absent] } }, rule: fm-name-required }
