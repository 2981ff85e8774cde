title: A bare source is a directory in pluginRoot, and a source with a slash needs ./
client: claude-code
exact: true
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@m: true, p2@m: true, p3@m: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json: { m: { source: { source: directory, path: "{{root}}/m" }, installLocation: "{{root}}/m", lastUpdated: "2026-01-01T00:00:00.000Z" } }
  /m/.claude-plugin/marketplace.json:
    json:
      name: m
      owner: { name: o }
      metadata: { pluginRoot: ./all }
      plugins: [{ name: p1, source: p1 }, { name: p2, source: all/p2 }, { name: p3, source: ./all/p3, author: Someone }]
  /m/all/p{1..3}/skills/a: skill
steps:
  - { menu: { "p1:a": /m/all/p1/skills/a }, rule: plugin-root-key }
  - { menu: { "p2:a": absent, "p3:a": absent }, rule: plugin-entry-invalid }
