title: A plugin that its marketplace no longer holds is lost at a reload, until the next start
client: claude-code
exact: true
others: [lint]
tree:
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m:
        source: { source: github, repo: team/m }
        installLocation: "{{root}}/market"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  ~/.claude/plugins/installed_plugins.json:
    json:
      version: 2
      plugins: { kit@m: [{ scope: user, installPath: "{{root}}/home/user/.claude/plugins/cache/m/kit/1", version: "1" }] }
  /market/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: team }, plugins: [{ name: kit, source: ./kit }] }
  ~/.claude/settings.json: { json: { enabledPlugins: { kit@m: true } } }
  ~/.claude/plugins/cache/m/kit/1/skills/lint: skill
steps:
  - { do: reload-plugins, menu: { "kit:lint": absent }, rule: plugin-reload-needs-source }
  - { do: restart, menu: { "kit:lint": ~/.claude/plugins/cache/m/kit/1/skills/lint }, rule: plugin-installed }
