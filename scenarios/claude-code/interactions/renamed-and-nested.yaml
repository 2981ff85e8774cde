title: A touch gives no name back to an added directory's skill that was renamed
client: claude-code
launch: { add-dirs: [api] }
exact: true
others: [deploy, lint]
tree:
  .claude/skills/deploy: { skill: { name: lint } }
  api/.claude/skills/lint: skill
steps:
  - read: api/main.go
    listing: { lint: absent, "api:lint": api/.claude/skills/lint }
    rule: [add-dir-name-field, add-dir-also-nested]
