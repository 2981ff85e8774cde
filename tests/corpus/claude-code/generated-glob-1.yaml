title: A generated session
client: claude-code
tree:
  .claude/skills/deploy/SKILL.md: |
    ---
    paths: apps/*/src/
    ---
    # {{body}}
steps:
- { runs: nothing }
- read: apps/api/src/b.ts
