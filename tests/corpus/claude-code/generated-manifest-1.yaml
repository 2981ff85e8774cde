title: A generated session
client: claude-code
tree:
  .claude/skills/lint/.claude-plugin/plugin.json:
    json:
      name: p
  .claude/skills/lint/SKILL.md: skill
steps:
- { runs: nothing }
