title: Of two skills with the name that the model calls, the project's runs
client: agentskills
exact: true
controls: [control, deploy, mine]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: skill
  ~/.agents/skills/deploy: skill
  ~/.agents/skills/mine: skill
steps:
  - { call: deploy, runs: .agents/skills/deploy, rule: rank-project-first }
  - { call: mine, runs: ~/.agents/skills/mine, rule: loc-user }
