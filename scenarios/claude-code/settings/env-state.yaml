title: The env block of .claude.json sets variables too
client: claude-code
exact: true
tree:
  .claude/skills/a: skill
  ~/.claude.json: { json: { env: { CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: "1" } } }
steps:
  - { menu: { a: .claude/skills/a, simplify: absent }, rule: settings-env-state }
