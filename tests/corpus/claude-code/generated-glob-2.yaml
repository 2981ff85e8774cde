title: A generated session
client: claude-code
tree:
  apps/web/ui/.claude/skills/anthropic-skills/SKILL.md: |
    ---
    paths: apps/*/src/
    description: {{about}}
    ---
    {{body}}
  .claude/skills/deploy:
    link: /repo/apps/web/ui/.claude/skills/anthropic-skills
steps:
- { runs: nothing }
- read: apps/web/ui/src/b.ts
