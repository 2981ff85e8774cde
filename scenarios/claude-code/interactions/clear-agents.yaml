title: After /clear, one reload reads subagents too
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .claude/agents/scout.md: { skill: { name: scout } }
steps:
  - do: clear
  - change: { .claude/agents/helper.md: { skill: { name: helper } } }
    do: reload
    agents: { helper: .claude/agents/helper.md }
    rule: life-clear-agents
