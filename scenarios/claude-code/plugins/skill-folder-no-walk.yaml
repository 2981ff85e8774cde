title: A skill folder above the start folder is no plugin
client: claude-code
cwd: apps/web
exact: true
others: [pack]
tree:
  .claude/skills/kit: skill
  .claude/skills/kit/.claude-plugin/plugin.json: { json: { name: kit } }
  .claude/skills/kit/skills/lint: skill
  apps/web/.claude/skills/web/.claude-plugin/plugin.json: { json: { name: web } }
  apps/web/.claude/skills/web/skills/pack: skill
  ~/.claude/settings.json: { json: { enabledPlugins: { kit@skills-dir: false } } }
steps:
  - listing: { kit: .claude/skills/kit, "web:pack": apps/web/.claude/skills/web/skills/pack }
    rule: skills-dir-no-walk
  - change: { ~/.claude/settings.json: gone }
    do: restart
    listing: { "kit:lint": absent }
    rule: skills-dir-no-walk
