title: A path that a body names is a touch even with no file there, and counts for that very turn
client: claude-code
versions: ">=2.1.257"
exact: true
others: [deploy]
tree:
  .claude/skills/deploy: { body: "see @web/notes.md" }
  web/.claude/skills/deploy: skill
steps:
  - { call: deploy, variants: "web:deploy", menu: { "web:deploy": web/.claude/skills/deploy }, rule: body-attaches }
