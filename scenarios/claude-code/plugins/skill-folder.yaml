title: A skill folder with a manifest is a plugin, and its own SKILL.md a plain skill
client: claude-code
launch: { add-dirs: [/side] }
exact: true
others: [lint]
tree:
  .claude/skills/tools: skill
  .claude/skills/tools/.claude-plugin/plugin.json: { json: { name: kit } }
  .claude/skills/tools/skills/lint: skill
  .claude/skills/loose/skills/pack: skill
  /side/.claude/skills/far/.claude-plugin/plugin.json: { json: { name: far } }
  /side/.claude/skills/far/skills/lint: skill
  ~/.claude/skills/muted: skill
  ~/.claude/skills/muted/.claude-plugin/plugin.json: { json: { name: quiet } }
  ~/.claude/skills/muted/skills/hum: skill
  ~/.claude/settings.json: { json: { enabledPlugins: { quiet@skills-dir: false, kit@skills-dir: true } } }
steps:
  - listing: { "kit:lint": .claude/skills/tools/skills/lint, tools: .claude/skills/tools, "kit:tools": absent }
    rule: skills-dir-plugin
  - { listing: { "loose:pack": absent, "far:lint": absent }, rule: skills-dir-plugin }
  - { listing: { "quiet:hum": absent }, rule: plugin-switch }
  - { listing: { muted: absent }, rule: skills-dir-off }
