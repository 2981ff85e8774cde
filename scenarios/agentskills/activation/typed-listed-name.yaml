title: The name that the user types is the listed one, not a directory or a path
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
  - { type: /ship, runs: .agents/skills/deploy, rule: invoke-listed-name }
  - { type: /broken, runs: nothing, rule: invoke-listed-name }
  - { type: /../store/outside, runs: nothing, rule: invoke-listed-name }
