title: A marketplace whose name imitates an official one gives no plugin
client: claude-code
exact: true
others: [a]
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@my-claude-plugins: true, p2@claude-plugins-v2: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json:
      my-claude-plugins:
        source: { source: github, repo: team/my-claude-plugins }
        installLocation: "{{root}}/home/user/.claude/plugins/marketplaces/my-claude-plugins"
        lastUpdated: "2026-01-01T00:00:00.000Z"
      claude-plugins-v2:
        source: { source: github, repo: team/claude-plugins-v2 }
        installLocation: "{{root}}/home/user/.claude/plugins/marketplaces/claude-plugins-v2"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  ~/.claude/plugins/installed_plugins.json:
    json:
      version: 2
      plugins:
        p1@my-claude-plugins: [{ scope: user, version: "1", installPath: "{{root}}/home/user/.claude/plugins/cache/my-claude-plugins/p1/1" }]
        p2@claude-plugins-v2: [{ scope: user, version: "1", installPath: "{{root}}/home/user/.claude/plugins/cache/claude-plugins-v2/p2/1" }]
  ~/.claude/plugins/marketplaces/my-claude-plugins/.claude-plugin/marketplace.json:
    json: { name: my-claude-plugins, owner: { name: o }, plugins: [{ name: p1, source: ./p1, version: "1" }] }
  ~/.claude/plugins/cache/my-claude-plugins/p1/1/skills/a: skill
  ~/.claude/plugins/marketplaces/claude-plugins-v2/.claude-plugin/marketplace.json:
    json: { name: claude-plugins-v2, owner: { name: o }, plugins: [{ name: p2, source: ./p2, version: "1" }] }
  ~/.claude/plugins/cache/claude-plugins-v2/p2/1/skills/a: skill
steps:
  - listing: { "p1:a": ~/.claude/plugins/cache/my-claude-plugins/p1/1/skills/a, "p2:a": absent }
    rule: plugin-imitated-marketplace
