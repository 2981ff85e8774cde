title: The skills of an untrusted project may or may not load
client: agentskills
exact: true
controls: [mine]
launch: { untrusted: true }
tree:
  .agents/skills/deploy: skill
  ~/.agents/skills/mine: skill
steps:
  - { listing: { deploy: { any: [.agents/skills/deploy, absent] } }, rule: loc-trust }
