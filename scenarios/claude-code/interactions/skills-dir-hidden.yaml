title: A hidden skill folder can be a plugin in a project, and not at home
client: claude-code
versions: ">=2.1.245"
exact: true
tree:
  .claude/skills/.kit/.claude-plugin/plugin.json: { json: { name: kit } }
  .claude/skills/.kit/skills/lint: skill
  ~/.claude/skills/.own/.claude-plugin/plugin.json: { json: { name: own } }
  ~/.claude/skills/.own/skills/lint: skill
steps:
  - { listing: { "kit:lint": .claude/skills/.kit/skills/lint, "own:lint": absent }, rule: [skills-dir-plugin, skills-dir-hidden] }
