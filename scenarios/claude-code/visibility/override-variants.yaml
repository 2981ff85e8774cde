title: An override of a plain name holds for its qualified variants
client: claude-code
exact: true
tree:
  .claude/settings.json: { json: { skillOverrides: { deploy: "off", "web:deploy": "on" } } }
  .claude/skills/deploy: skill
  api/.claude/skills/deploy: skill
  web/.claude/skills/deploy: skill
  api/app.ts: ""
  web/app.ts: ""
steps:
  - { read: api/app.ts, listing: { "api:deploy": absent }, rule: override-variants }
  - { read: web/app.ts, listing: { "web:deploy": web/.claude/skills/deploy }, rule: override-variants }
