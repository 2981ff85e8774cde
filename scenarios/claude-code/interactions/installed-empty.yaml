title: An installed copy with nothing in it does not keep its name from a skill folder
client: claude-code
versions: ">=2.1.358"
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
  ~/.claude/plugins/installed_plugins.json:
    json:
      version: 2
      plugins:
        kit@m:
          - scope: user
            installPath: "{{root}}/home/user/.claude/plugins/cache/m/kit/1.0.0"
            version: 1.0.0
  ~/.claude/plugins/cache/m/kit/1.0.0: folder
  ~/.claude/settings.json: { json: { enabledPlugins: { kit@m: true } } }
  ~/.claude/skills/own/.claude-plugin/plugin.json: { json: { name: kit } }
  ~/.claude/skills/own/skills/lint: skill
steps:
  - { listing: { "kit:lint": ~/.claude/skills/own/skills/lint }, rule: plugin-conflict-order }
