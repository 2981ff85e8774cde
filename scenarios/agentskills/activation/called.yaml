title: A skill that the model calls runs, and no other
client: agentskills
exact: true
controls: [control, deploy, review]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: skill
  .agents/skills/review: skill
steps:
  - { call: deploy, runs: .agents/skills/deploy, rule: invoke-called }
  - { call: review, runs: .agents/skills/review, rule: invoke-called }
  - { call: deploy, runs: { any: [.agents/skills/deploy, already-loaded, nothing] }, rule: invoke-repeated }
