title: A preloaded skill's refused shell line stops the subagent
client: claude-code
exact: true
controls: [setup]
tree:
  .claude/skills/setup: { body: "!`touch made && echo done`" }
  .claude/agents/helper.md: { skill: { skills: [setup] } }
steps:
  - { delegate: helper, runs: nothing, rule: agent-preload-refused }
