title: PreToolUse hooks outside the hooks map void the file
client: claude-code
exact: true
tree:
  .claude/skills/a: skill
  .claude/skills/b: skill
  ~/.claude/settings.json: { json: { skillOverrides: { a: "off" }, PreToolUse: [{ hooks: [{ type: command, command: "true" }] }] } }
  .claude/settings.json: { json: { skillOverrides: { b: "off" }, hooks: [{ matcher: Bash, hooks: [{ type: command, command: "true" }] }] } }
steps:
  - { menu: { a: .claude/skills/a, b: .claude/skills/b }, rule: settings-misplaced-hooks }
