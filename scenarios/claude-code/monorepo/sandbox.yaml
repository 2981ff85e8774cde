title: With the client's sandbox on, nested skills do not load
client: claude-code
exact: true
tree:
  .claude/settings.json: { json: { sandbox: { enabled: true } } }
  .claude/skills/typed: { skill: { paths: "*.ts" } }
  web/.claude/skills/deploy: skill
  web/app.ts: ""
steps:
  - { read: web/app.ts, listing: { deploy: absent, typed: .claude/skills/typed }, rule: nested-sandbox }
