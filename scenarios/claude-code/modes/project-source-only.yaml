title: Without the user source, nothing personal loads
client: claude-code
launch: { setting-sources: [project] }
exact: true
tree:
  ~/.claude/skills/deploy: skill
  ~/.claude/skills/kit/.claude-plugin/plugin.json: { json: { name: kit } }
  ~/.claude/skills/kit/skills/lint: skill
  ~/.claude/agents/scout.md: agent
  ~/.claude/settings.json: { json: { skillOverrides: { deploy: "off" } } }
  ~/.claude/CLAUDE.md: instructions
  .claude/skills/deploy: skill
  CLAUDE.md: instructions
steps:
  - listing: { deploy: .claude/skills/deploy, "kit:lint": absent }
    agents: { scout: absent }
    instructions: CLAUDE.md
    rule: mode-sources
