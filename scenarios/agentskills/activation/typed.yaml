title: A skill that the user types runs, and no other
client: agentskills
exact: true
controls: [control, deploy, review]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: skill
  .agents/skills/review: skill
steps:
  - { type: /deploy, runs: .agents/skills/deploy, rule: invoke-typed }
  - { type: /review, runs: .agents/skills/review, rule: invoke-typed }
  - { type: /deploy, runs: { any: [.agents/skills/deploy, already-loaded, nothing] }, rule: invoke-repeated }
