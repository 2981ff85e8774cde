title: Variables remove single bundled skills
client: claude-code
launch: { env: { CLAUDE_CODE_DISABLE_CRON: "1", DISABLE_DOCTOR_COMMAND: "1" } }
exact: true
tree:
  .claude/skills/a: skill
steps:
  - { menu: { a: .claude/skills/a, loop: absent, doctor: absent, simplify: bundled }, rule: bundled-feature-switches }
