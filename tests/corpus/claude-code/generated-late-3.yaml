title: A generated session
client: claude-code
cwd: .claude/worktrees/topic
launch:
  settings:
    skillListingMaxDescChars: 100
tree:
  .claude/worktrees/topic/p/.claude/skills/deploy/SKILL.md: skill
  .claude/worktrees/topic/apps/.claude/skills/deploy/SKILL.md: skill
steps:
- { runs: nothing }
- read: .claude/worktrees/topic/p/notes.md
- read: .claude/worktrees/topic/apps/a.ts
