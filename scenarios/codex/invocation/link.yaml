title: A link chooses between two skills of one name
client: codex
exact: true
others: [deploy, lint]
tree:
  .agents/skills/deploy: skill
  ~/.agents/skills/deploy: skill
  .agents/skills/lint: skill
steps:
  - { type: "use [$deploy](/repo/.agents/skills/deploy/SKILL.md)", runs: .agents/skills/deploy, rule: run-link }
  - { type: "use [$lint](.agents/skills/lint/SKILL.md)", runs: nothing, rule: run-link }
