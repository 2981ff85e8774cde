title: Of two skills with the name that the model calls, the listed one runs
client: agentskills
exact: true
controls: [control]
others: [deploy, ship]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: skill
  .agents/skills/ship: { skill: { name: deploy } }
steps:
  - { call: deploy, runs: as-listed, rule: rank-one-copy }
