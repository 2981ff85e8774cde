title: Each alias of a bundled skill keeps a nested skill from its plain name
client: claude-code
versions: ">=2.1.358"
exact: true
tree:
  web/.claude/skills/checkup: skill
  web/.claude/skills/review: skill
steps:
  - read: web/app.ts
    menu: { "web:checkup": web/.claude/skills/checkup, "web:review": web/.claude/skills/review }
    rule: nested-qualified
