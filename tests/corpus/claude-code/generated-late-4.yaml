title: A generated session
client: claude-code
cwd: ~/code/app
tree:
  ~/code/app/.claude/skills/deploy/SKILL.md: skill
  ~/code/app/apps/web/ui/.claude/skills/deploy/SKILL.md: skill
  ~/.claude/settings.json:
    json:
      skillListingMaxDescChars: 100
steps:
- { runs: nothing }
- read: ~/code/app/apps/web/ui/notes.md
