title: An installed plugin that no settings name leaves its name to a skill folder
client: claude-code
exact: true
controls: [control]
others: [lint]
tree:
  ~/.claude/skills/control: skill
  ~/.claude/plugins/known_marketplaces.json:
    json:
      team: { source: { source: directory, path: "{{root}}/market" }, installLocation: "{{root}}/market", lastUpdated: "2026-01-01T00:00:00.000Z" }
  ~/.claude/plugins/installed_plugins.json:
    json: { version: 2, plugins: { kit@team: [{ scope: user, installPath: "{{root}}/market/kit", version: 1.0.0 }] } }
  /market/.claude-plugin/marketplace.json:
    json: { name: team, owner: { name: team }, plugins: [{ name: kit, source: ./kit }] }
  /market/kit: folder
  .claude/skills/own/.claude-plugin/plugin.json: { json: { name: kit } }
  .claude/skills/own/skills/lint: skill
steps:
  - listing: { "kit:lint": .claude/skills/own/skills/lint }
    rule: plugin-default-enabled
