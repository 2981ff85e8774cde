title: A skill folder that is a plugin gains a subagent in mid-session
client: claude-code
exact: true
tree:
  ~/.claude/skills/kit/.claude-plugin/plugin.json: { json: { name: kit } }
  ~/.claude/skills/kit/agents/scout.md: agent
steps:
  - change: { ~/.claude/skills/kit/agents/pilot.md: agent }
    agents: { "kit:scout": ~/.claude/skills/kit/agents/scout.md, "kit:pilot": absent }
    actual: { agents: { "kit:pilot": ~/.claude/skills/kit/agents/pilot.md } }
    rule: live-plugin-agents
  - { change: { ~/.claude/skills/kit/SKILL.md: skill }, listing: { kit: ~/.claude/skills/kit }, rule: live-watched }
