title: A variable moves the personal folder
client: claude-code
launch: { env: { CLAUDE_CONFIG_DIR: "{{root}}/settings" } }
exact: true
tree:
  /settings/skills/moved: skill
  /settings/commands/today.md: command
  ~/.claude/skills/left: skill
steps:
  - listing: { moved: /settings/skills/moved, today: /settings/commands/today.md, left: absent }
    rule: loc-config-dir
