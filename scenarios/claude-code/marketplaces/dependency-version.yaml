title: A dependency from a marketplace must be in the required range
client: claude-code
exact: true
others: [a]
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@m: true, p2@m: true, p3@m: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json: { m: { source: { source: directory, path: "{{root}}/m" }, installLocation: "{{root}}/m", lastUpdated: "2026-01-01T00:00:00.000Z" } }
  /m/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: o }, plugins: [{ name: p1, source: ./p1 }, { name: p2, source: ./p2 }, { name: p3, source: ./p3 }] }
  /m/p{1..3}/skills/a: skill
  /m/p1/.claude-plugin/plugin.json: { json: { name: p1, version: 1.2.0 } }
  /m/p2/.claude-plugin/plugin.json: { json: { name: p2, dependencies: [{ name: p1, version: ">=1.1 <2" }] } }
  /m/p3/.claude-plugin/plugin.json: { json: { name: p3, dependencies: [{ name: p1, version: ^2 }] } }
steps:
  - listing: { "p1:a": /m/p1/skills/a, "p2:a": /m/p2/skills/a, "p3:a": absent }
    rule: plugin-dependency-version
