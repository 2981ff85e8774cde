title: A record with no scope takes every installed plugin with it
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  ~/.claude/plugins/known_marketplaces.json:
    json:
      team: { source: { source: github, repo: team/plugins }, installLocation: "{{root}}/market", lastUpdated: "2026-01-01T00:00:00.000Z" }
  ~/.claude/plugins/installed_plugins.json:
    json:
      version: 2
      plugins: { kit@team: [{ scope: user, installPath: "{{root}}/copy" }], other@team: [{ installPath: "{{root}}/other" }] }
  /market/.claude-plugin/marketplace.json:
    json: { name: team, owner: { name: team }, plugins: [{ name: kit, source: ./kit }] }
  /copy/skills/lint: skill
  ~/.claude/settings.json: { json: { enabledPlugins: { kit@team: true } } }
steps:
  - { listing: { "kit:lint": absent }, rule: plugin-files-whole }
