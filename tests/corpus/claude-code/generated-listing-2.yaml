title: A generated session
client: claude-code
tree:
  .claude/skills/lint/SKILL.md: skill
  p/.claude/skills/lint/SKILL.md: |2

    ---
    ---
    # {{body}}
  /etc/claude-code/managed-settings.json:
    json:
      skillListingMaxDescChars: 100
steps:
- { runs: nothing }
- read: p/a.ts
