title: A generated session
client: claude-code
launch:
  add-dirs:
  - /b/tools
  plugin-dirs:
  - /plugins/q
tree:
  /plugins/q/skills/deploy/SKILL.md: skill
steps:
- { runs: nothing }
- change:
    /b/tools/.claude/skills/deploy/SKILL.md: skill
- change:
    /plugins/q/skills/deploy/SKILL.md: skill
