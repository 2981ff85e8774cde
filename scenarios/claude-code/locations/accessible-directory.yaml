title: A folder that settings open for file access brings no skills
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .claude/settings.json: { json: { permissions: { additionalDirectories: [../shared] } } }
  /shared/.claude/skills/migrate: skill
  /shared/.claude/commands/page.md: command
steps:
  - { listing: { migrate: absent, page: absent }, menu: { migrate: absent }, rule: add-dir-setting }
  - { type: /migrate, runs: nothing, rule: add-dir-setting }
