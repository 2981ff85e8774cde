title: Records that were written in another home lead to this home's plugins
client: claude-code
exact: true
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@m: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m:
        source: { source: github, repo: team/m }
        installLocation: "/Users/other/.claude/plugins/marketplaces/m"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  ~/.claude/plugins/installed_plugins.json:
    json:
      version: 2
      plugins:
        p1@m: [{ scope: user, version: "1", installPath: "/Users/other/.claude/plugins/cache/m/p1/1" }]
  ~/.claude/plugins/marketplaces/m/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: o }, plugins: [{ name: p1, source: ./p1, version: "1" }] }
  ~/.claude/plugins/cache/m/p1/1/skills/a: skill
steps:
  - { menu: { "p1:a": ~/.claude/plugins/cache/m/p1/1/skills/a }, rule: plugin-moved-home }
