title: At a terminal, an added directory inside the project does turn a plugin on
client: claude-code
launch: { terminal: true, add-dirs: [api] }
exact: true
others: [lint]
tree:
  ~/.claude/plugins/known_marketplaces.json:
    json:
      team: { source: { source: directory, path: "{{root}}/market" }, installLocation: "{{root}}/market", lastUpdated: "2026-01-01T00:00:00.000Z" }
  /market/.claude-plugin/marketplace.json:
    json: { name: team, owner: { name: team }, plugins: [{ name: kit, source: ./kit }] }
  /market/kit/skills/lint: skill
  api/.claude/settings.json: { json: { enabledPlugins: { kit@team: true } } }
steps:
  - { listing: { "kit:lint": /market/kit/skills/lint }, rule: plugin-added-directory }
