title: A folder that local settings add comes after the project's commands
client: claude-code
versions: ">=2.1.358"
exact: true
tree:
  .claude/settings.local.json: { json: { permissions: { additionalDirectories: ["{{root}}/tools"] } } }
  .claude/commands/lint.md: skill
  /tools/.claude/skills/lint: skill
  /tools/.claude/skills/ship: skill
  /tools/.claude/commands/ship.md: skill
steps:
  - listing: { lint: .claude/commands/lint.md, "tools:lint": /tools/.claude/skills/lint, ship: /tools/.claude/skills/ship }
    rule: add-dir-setting-local
