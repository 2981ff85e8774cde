title: A name that several copies have is shown once
client: claude-code
exact: true
tree:
  ~/.claude/skills/deploy: skill
  .claude/skills/deploy: skill
  .claude/commands/deploy.md: command
  .claude/skills/init: skill
steps:
  - { listing: { deploy: ~/.claude/skills/deploy }, menu: { deploy: ~/.claude/skills/deploy }, rule: prec-one-entry }
  - { listing: { init: .claude/skills/init }, rule: prec-one-entry }
