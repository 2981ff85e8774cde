title: A qualified name stays as it is when the session moves
client: claude-code
versions: ">=2.1.257"
exact: true
others: [deploy, "web:deploy"]
tree:
  .claude/skills/deploy: skill
  web/.claude/skills/deploy: skill
steps:
  - read: web/app.ts
  - cd: web
  - { type: "/web:deploy", runs: web/.claude/skills/deploy, rule: cd-keeps-old }
