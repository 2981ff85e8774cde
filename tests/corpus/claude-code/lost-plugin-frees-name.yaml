title: A managed plugin that a reload drops no longer keeps others off its name
client: claude-code
launch: { plugin-dirs: [/other] }
tree:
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
        p@m: [{ scope: user, installPath: "{{root}}/home/user/.claude/plugins/cache/m/p/1.0.0", version: 1.0.0 }]
  ~/.claude/plugins/cache/m/p/1.0.0/skills/old: skill
  ~/.claude/plugins/marketplaces/m/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: team }, plugins: [{ name: p, source: ./p, version: 1.0.0 }] }
  ~/.claude/plugins/cache/m/p/1.0.0/.claude-plugin/plugin.json: { json: { name: kit } }
  /etc/claude-code/managed-settings.json: { json: { enabledPlugins: { p@m: true } } }
  /other/.claude-plugin/plugin.json: { json: { name: kit } }
  /other/skills/lint: skill
steps: [{ runs: nothing }, { do: reload-plugins }]
