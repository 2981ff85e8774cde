title: A generated session
client: claude-code
cwd: ~/code/app
tree:
  ~/code/app: repository
  ~/code/app/.gitignore: |
    a[p]i/
  ~/code/app/apps/api/.claude/skills/deploy/SKILL.md: skill
steps:
- { runs: nothing }
- read: ~/code/app/apps/api/a.ts
