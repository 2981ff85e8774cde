title: An added directory's files give way to a plugin's names
client: claude-code
launch: { add-dirs: [/tools], plugin-dirs: [/kit] }
exact: true
others: ["kit:ship"]
tree:
  /kit/skills/lint: skill
  /kit/commands/ship.md: skill
  /tools/.claude/commands/kit/lint.md: skill
  /tools/.claude/skills/release: { skill: { name: "kit:ship" } }
steps:
  - listing: { "kit:lint": /kit/skills/lint, release: /tools/.claude/skills/release }
    scoped: { release: tools }
    rule: add-dir-plugin-name
