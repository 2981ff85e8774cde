title: The model is told that a subagent has gone, and not that one has changed
client: claude-code
exact: true
tree:
  .claude/agents/scout.md: agent
  .claude/agents/helper.md: agent
steps:
  - change: { .claude/agents/scout.md: gone, .claude/agents/helper.md: agent }
    do: reload-plugins
    agents: { scout: absent, helper: .claude/agents/helper.md }
    rule: live-reload-plugins
  - { delegate: helper, runs: .claude/agents/helper.md@2, rule: live-reload-plugins }
