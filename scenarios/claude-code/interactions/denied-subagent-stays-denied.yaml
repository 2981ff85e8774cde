title: A denied subagent stays unavailable after the watcher reloads the subagents
client: claude-code
versions: ">=2.1.358"
exact: true
tree:
  .claude/settings.json: { json: { permissions: { deny: [Agent(scout)] } } }
  .claude/agents/scout.md: agent
  .claude/skills/first: skill
steps:
  - { agents: { scout: absent }, rule: agent-denied }
  - change: { .claude/skills/second: skill }
    menu: { first: .claude/skills/first, second: .claude/skills/second }
    agents: { scout: absent }
    rule: agent-denied
