title: Of two plugins with one name, the first has the skill and the last the subagent
client: claude-code
launch: { plugin-dirs: [/one/kit, /two/kit] }
exact: true
others: [lint]
tree:
  /one/kit/skills/lint: skill
  /two/kit/skills/lint: skill
  /one/kit/agents/scout.md: agent
  /two/kit/agents/scout.md: agent
steps:
  - listing: { "kit:lint": /one/kit/skills/lint }
    agents: { "kit:scout": /two/kit/agents/scout.md }
    rule: [plugin-agent-last, prec-one-entry]
