title: Skills and command files load at each of the three levels
client: claude-code
exact: true
tree:
  /etc/claude-code/.claude/skills/audit: skill
  /etc/claude-code/.claude/commands/report.md: command
  ~/.claude/skills/notes: skill
  ~/.claude/commands/today.md: command
  .claude/skills/deploy: skill
  .claude/commands/tidy.md: command
steps:
  - { listing: { audit: /etc/claude-code/.claude/skills/audit }, rule: loc-enterprise }
  - { listing: { notes: ~/.claude/skills/notes }, menu: { notes: ~/.claude/skills/notes }, rule: loc-personal }
  - { listing: { deploy: .claude/skills/deploy }, menu: { deploy: .claude/skills/deploy }, rule: loc-project }
  - { listing: { today: ~/.claude/commands/today.md, tidy: .claude/commands/tidy.md }, rule: loc-commands }
  - { listing: { report: /etc/claude-code/.claude/commands/report.md }, rule: loc-managed-commands }
  - { type: /audit, runs: /etc/claude-code/.claude/skills/audit, rule: loc-enterprise }
  - { type: /tidy, runs: .claude/commands/tidy.md, rule: loc-commands }
