title: An added directory's settings do not switch off a plugin that is given at launch
client: claude-code
launch: { add-dirs: [/shared], plugin-dirs: [/kit] }
exact: true
others: ["kit:test", lint, test]
tree:
  /shared/.claude/settings.json: { json: { enabledPlugins: { kit@inline: false } } }
  /kit/skills/lint: skill
  /kit/commands/test/SKILL.md: { skill: {}, body: "${CLAUDE_SKILL_DIR}" }
steps:
  - { listing: { "kit:lint": /kit/skills/lint }, rule: plugin-added-directory }
  - { type: "/kit:test", text: "${CLAUDE_SKILL_DIR}", rule: sub-skill-dir }
