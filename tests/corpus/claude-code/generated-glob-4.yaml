title: A generated session
client: claude-code
tree:
  .claude/skills/deploy/SKILL.md: |
    ---
    description: {{about}}
    paths: "[a.ts"
    ---
    {{body}}
steps:
- { runs: nothing }
- read: a.ts
