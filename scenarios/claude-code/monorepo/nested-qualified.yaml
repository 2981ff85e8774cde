title: A nested skill loads on first touch, under a qualified name
client: claude-code
exact: true
tree:
  .claude/skills/deploy: skill
  apps/web/.claude/skills/deploy: skill
  apps/web/src/app.ts: ""
steps:
  - { menu: { deploy: .claude/skills/deploy, "apps/web:deploy": absent }, rule: nested-lazy }
  - { type: "/apps/web:deploy", runs: nothing, rule: nested-lazy }
  - read: apps/web/src/app.ts
    listing: { "apps/web:deploy": apps/web/.claude/skills/deploy }
    rule: [nested-lazy, nested-qualified]
  - { scoped: { "apps/web:deploy": apps/web }, rule: nested-scope-note }
  - { type: /deploy, runs: .claude/skills/deploy, rule: nested-qualified }
  - { type: "/apps/web:deploy", runs: apps/web/.claude/skills/deploy, rule: nested-qualified }
