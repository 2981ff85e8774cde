title: A skill that opts out may or may not be hidden from the model
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: { skill: { disable-model-invocation: true } }
steps:
  - { listing: { deploy: { any: [.agents/skills/deploy, absent] } }, rule: catalog-opt-out }
