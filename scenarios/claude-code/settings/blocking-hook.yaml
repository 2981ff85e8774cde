title: A PreToolUse matcher that is an object voids the file
client: claude-code
exact: true
tree:
  .claude/skills/a: skill
  .claude/skills/b: skill
  ~/.claude/settings.json:
    json: { skillOverrides: { a: "off" }, hooks: { PreToolUse: [{ matcher: { type: always }, hooks: [{ type: command, command: "true" }] }] } }
  .claude/settings.json:
    json: { skillOverrides: { b: "off" }, hooks: { PreToolUse: [{ matcher: Bash, hooks: [{ type: command, command: "true" }] }] } }
steps:
  - { menu: { a: .claude/skills/a, b: absent }, rule: settings-blocking-hooks }
