title: A generated session
client: claude-code
launch:
  add-dirs:
  - apps/api
tree:
  /etc/claude-code/.claude/commands/deploy.md: |
    ---
    name: alias
    ---
    {{body}}
  /store/deploy/SKILL.md: skill
  apps/web/ui/.claude/skills/alias/SKILL.md:
    link: /store/deploy/SKILL.md
  apps/api/.claude/skills/deploy:
    link: /store/deploy
steps:
- { runs: nothing }
- read: apps/web/ui/a.ts
