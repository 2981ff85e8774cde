title: Records with no scope give a plugin only between a reload and the next start
client: claude-code
tree:
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m:
        source: { source: github, repo: team/m }
        installLocation: "{{root}}/home/user/.claude/plugins/marketplaces/m"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  ~/.claude/plugins/marketplaces/m/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: team }, plugins: [{ name: p, source: ./p, version: 1.0.0 }] }
  ~/.claude/plugins/installed_plugins.json:
    json: { version: 2, plugins: { p@m: [{ installPath: "{{root}}/home/user/.claude/plugins/cache/m/p/1.0.0" }] } }
  ~/.claude/plugins/marketplaces/m/p: folder
  ~/.claude/plugins/cache/m/p/1.0.0/skills/old: skill
  ~/.claude/settings.json: { json: { enabledPlugins: { p@m: true } } }
steps: [{ runs: nothing }, { do: restart }, { do: reload-plugins }, { do: restart }]
