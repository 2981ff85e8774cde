title: A marketplace with no owner gives no plugin
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  ~/.claude/plugins/known_marketplaces.json:
    json:
      team: { source: { source: directory, path: "{{root}}/market" }, installLocation: "{{root}}/market", lastUpdated: "2026-01-01T00:00:00.000Z" }
  ~/.claude/settings.json: { json: { enabledPlugins: { kit@team: true } } }
  /market/.claude-plugin/marketplace.json: { json: { name: team, plugins: [{ name: kit, source: ./kit }] } }
  /market/kit/skills/lint: skill
steps:
  - { listing: { "kit:lint": absent }, rule: plugin-files-whole }
