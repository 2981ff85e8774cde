title: A null restriction leaves the file valid, and a null of another key does not
client: claude-code
exact: true
tree:
  .claude/skills/a: skill
  .claude/skills/b: skill
  ~/.claude/settings.json: { json: { skillOverrides: { a: "off" }, disableBundledSkills: null } }
  .claude/settings.json: { json: { skillOverrides: { b: "off" }, model: null } }
steps:
  - { menu: { a: absent, b: .claude/skills/b }, rule: settings-null }
