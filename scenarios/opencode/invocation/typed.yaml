title: A skill is a command, unless a command has its name
client: opencode
exact: true
others: [deploy, lint]
tree:
  .agents/skills/deploy: skill
  .agents/skills/init: skill
  .agents/skills/lint: skill
  .opencode/commands/lint.md: Run the linter.
steps:
  - { type: /deploy, runs: .agents/skills/deploy, rule: invoke-typed }
  - { type: /init, runs: nothing, listing: { init: .agents/skills/init }, rule: typed-built-in-wins }
  - { type: /lint, runs: nothing, rule: typed-command-wins }
