title: A move drops a plugin whose folder its marketplace lacks
client: claude-code
versions: ">=2.1.309"
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  ~/.claude/plugins/known_marketplaces.json:
    json:
      team: { source: { source: github, repo: team/plugins }, installLocation: "{{root}}/market", lastUpdated: "2026-01-01T00:00:00.000Z" }
  ~/.claude/plugins/installed_plugins.json:
    json: { version: 2, plugins: { kit@team: [{ scope: user, installPath: "{{root}}/copy", version: 1.0.0 }] } }
  /market/.claude-plugin/marketplace.json:
    json: { name: team, owner: { name: team }, plugins: [{ name: kit, source: ./kit }] }
  /copy/agents/scout.md: skill
  ~/.claude/settings.json: { json: { enabledPlugins: { kit@team: true } } }
  web: folder
steps:
  - { agents: { "kit:scout": /copy/agents/scout.md }, rule: plugin-reload-needs-source }
  - { cd: web, agents: { "kit:scout": absent }, rule: plugin-reload-needs-source }
