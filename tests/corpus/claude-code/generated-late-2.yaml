title: A generated session
client: claude-code
launch:
  add-dirs:
  - /a/tools
  settings:
    skillListingMaxDescChars: 100
tree: {}
steps:
- { runs: nothing }
- change:
    ~/.claude/skills/v1.2/SKILL.md: skill
- change:
    /a/tools/.claude/skills/v1.2/SKILL.md: skill
