title: A variable moves the plugins directory
client: claude-code
launch: { env: { CLAUDE_CODE_PLUGIN_CACHE_DIR: "{{root}}/store" } }
exact: true
others: [a]
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@m: true } } }
  /store/known_marketplaces.json:
    json:
      m:
        source: { source: github, repo: team/m }
        installLocation: "{{root}}/store/marketplaces/m"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  /store/installed_plugins.json:
    json:
      version: 2
      plugins:
        p1@m: [{ scope: user, version: "1", installPath: "{{root}}/store/cache/m/p1/1" }]
  /store/marketplaces/m/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: o }, plugins: [{ name: p1, source: ./p1, version: "1" }] }
  /store/cache/m/p1/1/skills/a: skill
steps:
  - { listing: { "p1:a": /store/cache/m/p1/1/skills/a }, rule: loc-plugins-dir }
