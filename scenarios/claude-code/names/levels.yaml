title: Enterprise beats personal, and personal beats project
client: claude-code
exact: true
others: [audit, deploy, report, tidy]
tree:
  /etc/claude-code/.claude/skills/audit: skill
  ~/.claude/skills/audit: skill
  .claude/skills/audit: skill
  ~/.claude/skills/deploy: skill
  .claude/skills/deploy: skill
  /etc/claude-code/.claude/commands/report.md: command
  ~/.claude/commands/report.md: command
  ~/.claude/commands/tidy.md: command
  .claude/commands/tidy.md: command
steps:
  - { type: /audit, runs: /etc/claude-code/.claude/skills/audit, rule: prec-levels }
  - { type: /deploy, runs: ~/.claude/skills/deploy, rule: prec-levels }
  - { call: deploy, args: now, runs: ~/.claude/skills/deploy, rule: prec-levels }
  - { type: /report, runs: /etc/claude-code/.claude/commands/report.md, rule: [prec-levels, loc-managed-commands] }
  - { type: /tidy, runs: ~/.claude/commands/tidy.md, rule: prec-levels }
