title: Where only managed rules count, a project cannot take a plugin's name
client: claude-code
versions: ">=2.1.358"
launch: { plugin-dirs: [/kit] }
exact: true
tree:
  /etc/claude-code/managed-settings.json: { json: { allowManagedPermissionRulesOnly: true } }
  /kit/skills/lint: skill
  /kit/skills/ship: skill
  .claude/commands/kit/lint.md: skill
  ~/.claude/commands/kit/ship.md: skill
steps:
  - listing: { "kit:lint": /kit/skills/lint, "kit:ship": ~/.claude/commands/kit/ship.md }
    rule: plugin-managed-only
