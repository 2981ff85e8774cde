title: An installed plugin does not load on a release that its manifest excludes
client: claude-code
exact: true
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@m: true, p2@m: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m:
        source: { source: github, repo: team/m }
        installLocation: "{{root}}/home/user/.claude/plugins/marketplaces/m"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  ~/.claude/plugins/installed_plugins.json:
    json:
      version: 2
      plugins:
        p1@m: [{ scope: user, version: "1", installPath: "{{root}}/home/user/.claude/plugins/cache/m/p1/1" }]
        p2@m: [{ scope: user, version: "1", installPath: "{{root}}/home/user/.claude/plugins/cache/m/p2/1" }]
  ~/.claude/plugins/marketplaces/m/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: o }, plugins: [{ name: p1, source: ./p1, version: "1" }, { name: p2, source: ./p2, version: "1" }] }
  ~/.claude/plugins/cache/m/p1/1/skills/a: skill
  ~/.claude/plugins/cache/m/p2/1/skills/a: skill
  ~/.claude/plugins/cache/m/p1/1/.claude-plugin/plugin.json: { json: { name: p1, engines: { claude-code: ">=2.1.0" } } }
  ~/.claude/plugins/cache/m/p2/1/.claude-plugin/plugin.json: { json: { name: p2, engines: { claude-code: ">=9.0.0" } } }
steps:
  - { menu: { "p1:a": ~/.claude/plugins/cache/m/p1/1/skills/a, "p2:a": absent }, rule: plugin-engines }
