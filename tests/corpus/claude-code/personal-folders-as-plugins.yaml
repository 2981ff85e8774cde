title: A reserved or hidden personal folder is no plugin, yet can be switched off as one
client: claude-code
launch: { settings: { enabledPlugins: { hidden@skills-dir: false } } }
tree:
  ~/.claude/skills/Synced/.claude-plugin/plugin.json: { json: { name: mine } }
  ~/.claude/skills/Synced/skills/lint: skill
  .claude/skills/Synced/.claude-plugin/plugin.json: { json: { name: ours } }
  .claude/skills/Synced/skills/lint: skill
  ~/.claude/skills/.dot/.claude-plugin/plugin.json: { json: { name: hidden } }
  ~/.claude/skills/.dot/SKILL.md: skill
steps: [{ runs: nothing }]
