title: A user can turn syncing off, and an account reserves the names for shipping
client: claude-code
launch: { signed-in: true }
exact: true
tree:
  ~/.claude/settings.json: { json: { syncClaudeAiSkills: false } }
  ~/.claude/skills/synced/pdf: skill
  ~/.claude/skills/steward: skill
  .claude/skills/ship: skill
  .claude/commands/ship-local.md: command
  .claude/skills/ship-it: skill
steps:
  - { listing: { pdf: absent, "anthropic-skills:pdf": absent }, rule: synced-off }
  - listing: { ship: absent, ship-local: absent, steward: absent, ship-it: .claude/skills/ship-it }
    rule: reserved-ship
