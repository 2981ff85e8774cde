title: An invalid value of a key that is not about skills voids the file
client: claude-code
exact: true
tree:
  .claude/skills/a: skill
  .claude/skills/b: skill
  .claude/skills/c: skill
  ~/.claude/settings.json: { json: { skillOverrides: { a: "off" }, cleanupPeriodDays: "30" } }
  .claude/settings.json: '{ "skillOverrides": { "b": "off" }, }'
  .claude/settings.local.json: { json: { skillOverrides: { c: "off" }, unknownKey: 1, effortLevel: 5 } }
steps:
  - { menu: { a: .claude/skills/a, b: .claude/skills/b, c: absent }, rule: settings-invalid }
