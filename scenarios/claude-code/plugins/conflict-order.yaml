title: Plugins from several origins share a name
client: claude-code
launch: { plugin-dirs: [/given/p1] }
exact: true
others: [given, installed, personal]
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@shop: true, p2@shop: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json:
      shop:
        source: { source: directory, path: "{{root}}/shop" }
        installLocation: "{{root}}/shop"
        lastUpdated: "2026-01-01T00:00:00Z"
  /shop/.claude-plugin/marketplace.json:
    json: { name: shop, owner: { name: o }, plugins: [{ name: p1, source: ./p1 }, { name: p2, source: ./p2 }] }
  /given/p1/skills/given: skill
  /shop/p{1..2}/skills/installed: skill
  ~/.claude/skills/p2/.claude-plugin/plugin.json: { json: { name: p2 } }
  ~/.claude/skills/p3/.claude-plugin/plugin.json: { json: { name: p3 } }
  ~/.claude/skills/p{2..3}/skills/personal: skill
  .claude/skills/p3/.claude-plugin/plugin.json: { json: { name: p3 } }
  .claude/skills/p3/skills/project: skill
steps:
  - { listing: { "p1:given": /given/p1/skills/given, "p1:installed": absent }, rule: plugin-conflict-order }
  - { listing: { "p2:installed": /shop/p2/skills/installed, "p2:personal": absent }, rule: plugin-conflict-order }
  - listing: { "p3:personal": ~/.claude/skills/p3/skills/personal, "p3:project": absent }
    rule: plugin-conflict-order
