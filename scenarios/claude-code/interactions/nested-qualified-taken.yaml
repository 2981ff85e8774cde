title: A qualified name yields to a plugin's, and to a name that two skills ask for
client: claude-code
versions: ">=2.1.358"
launch: { plugin-dirs: [/web] }
exact: true
others: [first, lint, second, ship, test, third, "web:check", "web:lint", "web:ship"]
tree:
  .claude/skills/lint: skill
  .claude/skills/ship: skill
  .claude/skills/test: skill
  web/.claude/skills/lint: skill
  web/.claude/skills/ship: skill
  web/.claude/skills/test: skill
  /web/skills/check: { skill: { name: lint } }
  .claude/skills/first: { skill: { name: "web:ship" } }
  .claude/skills/second: { skill: { name: "web:ship" } }
  .claude/skills/third: { skill: { name: "web:test" } }
steps:
  - read: web/app.ts
    listing: { "web:lint": absent, "web:ship": absent, "web:test": web/.claude/skills/test }
    rule: nested-qualified-taken
