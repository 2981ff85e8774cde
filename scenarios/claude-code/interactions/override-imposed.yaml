title: A variant cannot relax what --settings says of its plain name, but in the same place
client: claude-code
versions: ">=2.1.309"
launch: { settings: { skillOverrides: { lint: "off", ship: "off", "web:ship": "on" } } }
exact: true
tree:
  ~/.claude/settings.json: { json: { skillOverrides: { "web:lint": "on" } } }
  .claude/skills/lint: skill
  .claude/skills/ship: skill
  web/.claude/skills/lint: skill
  web/.claude/skills/ship: skill
steps:
  - read: web/app.ts
    listing: { "web:lint": absent, "web:ship": web/.claude/skills/ship }
    rule: override-imposed-variants
