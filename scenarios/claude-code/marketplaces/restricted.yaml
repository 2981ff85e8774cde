title: Managed settings block a marketplace by its source
client: claude-code
launch: { plugin-dirs: [/given] }
exact: true
others: [a]
tree:
  /etc/claude-code/managed-settings.json:
    json: { blockedMarketplaces: [{ source: directory, path: "{{root}}/m1" }] }
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@m1: true, p2@m2: true }, strictKnownMarketplaces: [] } }
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m1:
        source: { source: directory, path: "{{root}}/m1" }
        installLocation: "{{root}}/m1"
        lastUpdated: "2026-01-01T00:00:00Z"
      m2:
        source: { source: directory, path: "{{root}}/m2" }
        installLocation: "{{root}}/m2"
        lastUpdated: "2026-01-01T00:00:00Z"
  /m1/.claude-plugin/marketplace.json: { json: { name: m1, owner: { name: o }, plugins: [{ name: p1, source: ./ }] } }
  /m2/.claude-plugin/marketplace.json: { json: { name: m2, owner: { name: o }, plugins: [{ name: p2, source: ./ }] } }
  /m{1..2}/skills/a: skill
  /given/skills/a: skill
steps:
  - { listing: { "p1:a": absent, "p2:a": /m2/skills/a, "given:a": /given/skills/a }, rule: plugin-restricted }
