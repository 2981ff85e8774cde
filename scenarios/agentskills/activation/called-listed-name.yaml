title: The name that the model calls is the listed one, not a directory or a path
client: agentskills
exact: true
controls: [control]
others: [ship]
takes: scanning
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: { skill: { name: ship } }
  .agents/skills/broken: { skill: { description: ~ } }
  .agents/store/outside: { skill: { description: ~ } }
steps:
  - { call: ship, runs: .agents/skills/deploy, rule: invoke-listed-name }
  - { call: broken, runs: nothing, rule: invoke-listed-name }
  - { call: ../store/outside, runs: nothing, rule: invoke-listed-name }
