title: A nested fallback skill whose name is taken does not load
client: claude-code
exact: true
others: [deploy, lint]
tree:
  ~/.claude/skills/lint: skill
  ~/.claude/skills/deploy: { skill: { fallback: true } }
  web/.claude/skills/lint: { skill: { fallback: true } }
  web/.claude/skills/deploy: skill
steps:
  - read: web/app.ts
    menu: { "web:lint": absent, "web:deploy": web/.claude/skills/deploy }
    rule: fallback-never-qualified
