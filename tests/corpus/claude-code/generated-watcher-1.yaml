title: A generated session
client: claude-code
cwd: /trees/topic
tree:
  /trees/topic/.claude/skills/ship:
    link: /store/lint
steps:
- { runs: nothing }
- change:
    /etc/claude-code/.claude/skills/Zed/SKILL.md: skill
