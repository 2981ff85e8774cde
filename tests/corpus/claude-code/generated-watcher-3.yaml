title: A generated session
client: claude-code
launch:
  add-dirs:
  - /b/tools
tree:
  /b/tools/.claude/skills:
    link: /market/r/skills
steps:
- { runs: nothing }
- change:
    /market/r/skills/deploy/SKILL.md: skill
- do: restart
- change:
    /market/r/skills/deploy/SKILL.md: skill
