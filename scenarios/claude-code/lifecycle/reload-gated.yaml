title: A reload reads again a skill that its `paths` let in
client: claude-code
exact: true
others: [lint]
tree:
  /etc/claude-code/.claude/skills/lint: { skill: { paths: "**/*.ts" } }
  app.ts: ""
steps:
  - read: app.ts
  - { change: { /etc/claude-code/.claude/skills/lint: { skill: { paths: "**/*.ts" } } }, do: reload }
  - { type: /lint, runs: /etc/claude-code/.claude/skills/lint@2, rule: live-reload-gated }
