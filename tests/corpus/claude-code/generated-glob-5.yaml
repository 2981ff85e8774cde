title: A generated session
client: claude-code
tree:
  apps/.claude/skills/deploy/SKILL.md: |
    ---
    paths: "**/*.ts"
    ---
    {{body}}
  .claude/skills/deploy:
    link: /repo/apps/.claude/skills/deploy
steps:
- { runs: nothing }
- read: p/notes.md
