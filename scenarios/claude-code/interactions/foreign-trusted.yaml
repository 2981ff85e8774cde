title: At a terminal the user has trusted an added directory's repository, so its subagents keep their rank
client: claude-code
versions: ">=2.1.358"
launch: { terminal: true, add-dirs: [web/api] }
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  web: repository
  web/api/.claude/agents/scout.md: { skill: { name: scout } }
  ~/.claude/agents/scout.md: { skill: { name: scout } }
steps:
  - { agents: { scout: web/api/.claude/agents/scout.md }, rule: add-dir-foreign-agents }
