title: An added directory's skill gives way to a nested name field, if that skill is sure of its own name
client: claude-code
launch: { add-dirs: [/tools] }
exact: true
others: [check, release, spare, "web:check"]
tree:
  /tools/.claude/skills/deploy: skill
  /tools/.claude/skills/lint: skill
  /tools/.claude/skills/test: skill
  web/.claude/skills/release: { skill: { name: deploy } }
  web/.claude/skills/check: { skill: { name: lint } }
  web/.claude/skills/spare: { skill: { name: test, fallback: true } }
  .claude/skills/check: skill
steps:
  - read: web/app.ts
    menu:
      deploy: web/.claude/skills/release
      "tools:deploy": /tools/.claude/skills/deploy
      lint: /tools/.claude/skills/lint
      test: /tools/.claude/skills/test
    rule: add-dir-name-field
