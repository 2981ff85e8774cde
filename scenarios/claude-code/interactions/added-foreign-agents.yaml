title: Subagents from another repository rank below the user's own
client: claude-code
launch: { add-dirs: [/plain, /other] }
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  /other: repository
  ~/.claude/agents/helper.md: skill
  ~/.claude/agents/scout.md: skill
  /other/.claude/agents/helper.md: skill
  /plain/.claude/agents/scout.md: skill
steps:
  - agents: { helper: ~/.claude/agents/helper.md, scout: /plain/.claude/agents/scout.md }
    rule: add-dir-foreign-agents
