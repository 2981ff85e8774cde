title: Of two subagents with one name in one root, either may load
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .claude/agents/some.md: { skill: { name: helper } }
  .claude/agents/team/helper.md: agent
steps:
  - { agents: { helper: { any: [.claude/agents/some.md, .claude/agents/team/helper.md] } }, rule: tie-in-one-root }
