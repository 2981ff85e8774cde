title: A malformed Stop hook is skipped, and its file counts
client: claude-code
exact: true
tree:
  .claude/skills/a: skill
  .claude/skills/b: skill
  .claude/settings.json: { json: { skillOverrides: { a: "off" }, hooks: { Stop: [{ type: command, command: "true" }] } } }
steps:
  - { menu: { a: absent, b: .claude/skills/b }, rule: settings-other-hooks }
