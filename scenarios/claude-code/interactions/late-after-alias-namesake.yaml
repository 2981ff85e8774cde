title: A late skill comes after one that has only a built-in alias for its name
client: claude-code
exact: true
others: [cost, lint]
tree:
  .claude/skills/cost: { skill: { name: check } }
  web/.claude/skills/lint: { skill: { name: check } }
steps:
  - { read: web/app.ts, menu: { check: .claude/skills/cost }, rule: name-field-beats-alias }
