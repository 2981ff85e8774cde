title: A skill in a submodule does not load if a name field has its name
client: claude-code
exact: true
others: [check, lint]
tree:
  vendor: repository
  .claude/skills/check: { skill: { name: lint } }
  vendor/.claude/skills/lint: skill
  vendor/.claude/skills/check: skill
steps:
  - read: vendor/app.ts
    listing: { lint: absent, "vendor:lint": absent, "vendor:check": vendor/.claude/skills/check }
    rule: nested-foreign-name
