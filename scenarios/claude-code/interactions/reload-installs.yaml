title: Reloading plugins installs one that is enabled, and a restart does not
client: claude-code
exact: true
tree:
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m:
        source: { source: github, repo: team/m }
        installLocation: "{{root}}/home/user/.claude/plugins/marketplaces/m"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  ~/.claude/plugins/marketplaces/m/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: team }, plugins: [{ name: kit, source: ./kit, version: 1.0.0 }] }
  ~/.claude/plugins/marketplaces/m/kit/skills/lint: skill
  ~/.claude/settings.json: { json: { enabledPlugins: { kit@m: true } } }
steps:
  - { do: restart, listing: { "kit:lint": absent }, rule: plugin-reload-installs }
  - do: reload-plugins
    listing: { "kit:lint": ~/.claude/plugins/marketplaces/m/kit/skills/lint }
    rule: plugin-reload-installs
