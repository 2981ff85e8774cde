title: With slash commands off, a skill folder that is a plugin still gives its subagents
client: claude-code
launch: { disable-slash-commands: true }
tree:
  .claude/skills/kit/.claude-plugin/plugin.json: { json: { name: kit } }
  .claude/skills/kit/agents/helper.md: agent
  .claude/skills/kit/skills/lint: skill
steps: [{ runs: nothing }]
