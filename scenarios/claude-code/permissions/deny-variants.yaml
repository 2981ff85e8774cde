title: A deny rule for a plain name refuses its qualified variants
client: claude-code
exact: true
others: ["apps/web:deploy", "apps/web:lint", deploy, lint]
tree:
  .claude/settings.json: { json: { permissions: { deny: [Skill(deploy)] } } }
  .claude/skills/deploy: skill
  .claude/skills/lint: skill
  apps/web/.claude/skills/deploy: skill
  apps/web/.claude/skills/lint: skill
  apps/web/app.ts: ""
steps:
  - read: apps/web/app.ts
  - { call: "apps/web:deploy", runs: nothing, rule: perm-deny-variants }
  - { call: "apps/web:lint", runs: apps/web/.claude/skills/lint, rule: perm-deny-variants }
