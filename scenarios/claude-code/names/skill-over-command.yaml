title: A skill beats a command file of any level
client: claude-code
exact: true
others: [deploy, report, tidy]
tree:
  .claude/skills/deploy: skill
  .claude/commands/deploy.md: command
  .claude/skills/tidy: skill
  ~/.claude/commands/tidy.md: command
  .claude/skills/report: skill
  /etc/claude-code/.claude/commands/report.md: command
steps:
  - { type: /deploy, runs: .claude/skills/deploy, rule: prec-skill-over-command }
  - { type: /tidy, runs: .claude/skills/tidy, rule: prec-skill-over-command }
  - { type: /report, runs: .claude/skills/report, rule: prec-skill-over-command }
