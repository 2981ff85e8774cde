title: A skill folder with a manifest gives its own skill once
client: claude-code
exact: true
tree:
  ~/.claude/skills/deploy: skill
  ~/.claude/skills/deploy/.claude-plugin/plugin.json: { json: { name: kit } }
  ~/.claude/skills/deploy/commands/check.md: command
steps:
  - listing: { deploy: ~/.claude/skills/deploy, "kit:deploy": absent, "kit:check": ~/.claude/skills/deploy/commands/check.md }
    rule: skills-dir-plugin
