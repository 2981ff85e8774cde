title: A plugin that managed settings switch off keeps no claim to the name in its manifest
client: claude-code
versions: ">=2.1.358"
launch: { plugin-dirs: [/kit] }
exact: true
tree:
  /etc/claude-code/managed-settings.json: { json: { enabledPlugins: { tools@team: false } } }
  ~/.claude/plugins/known_marketplaces.json:
    json:
      team: { source: { source: directory, path: "{{root}}/market" }, installLocation: "{{root}}/market", lastUpdated: "2026-01-01T00:00:00.000Z" }
  /market/.claude-plugin/marketplace.json:
    json: { name: team, owner: { name: team }, plugins: [{ name: tools, source: ./tools }] }
  /market/tools/.claude-plugin/plugin.json: { json: { name: kit } }
  /kit/skills/lint: skill
steps:
  - { menu: { "kit:lint": /kit/skills/lint }, rule: plugin-managed-manifest-name }
