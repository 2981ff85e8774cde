title: An added directory's skill takes the name of most bundled skills
client: claude-code
launch: { add-dirs: [/shared] }
exact: true
others: [lint]
tree:
  /shared/.claude/skills/simplify: skill
  /shared/.claude/skills/claude-api: skill
  .claude/skills/lint: skill
  /shared/.claude/skills/lint: { skill: { name: loop } }
steps:
  - listing: { simplify: /shared/.claude/skills/simplify, claude-api: bundled, "shared:lint": /shared/.claude/skills/lint }
    rule: add-dir-bundled
