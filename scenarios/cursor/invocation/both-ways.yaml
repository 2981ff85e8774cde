title: The user and the agent can each use a skill
client: cursor
exact: true
others: [deploy, lint]
tree:
  .cursor/skills/deploy: skill
  .cursor/skills/lint: skill
steps:
  - { type: /deploy, runs: .cursor/skills/deploy, rule: invoke-typed }
  - { call: lint, runs: .cursor/skills/lint, rule: invoke-called }
