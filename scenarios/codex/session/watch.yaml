title: A new skill is noticed without a restart
client: codex
exact: true
others: [deploy, lint]
tree:
  .agents/skills/deploy: skill
steps:
  - change: { .agents/skills/lint: skill }
  - { type: $lint, runs: .agents/skills/lint, rule: live-watch }
