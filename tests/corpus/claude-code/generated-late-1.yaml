title: A generated session
client: claude-code
cwd: ~/code/app
no-git: true
tree:
  ~/code/app/apps/web: repository
  ~/code/.claude/skills/deploy/SKILL.md: skill
  /store/Zed/SKILL.md: skill
  ~/code/app/apps/web/.claude/skills/deploy/SKILL.md:
    link: /store/Zed/SKILL.md
  ~/.claude/skills/alias/SKILL.md:
    link: /store/Zed/SKILL.md
steps:
- { runs: nothing }
- write: ~/code/app/apps/web/new4.ts
