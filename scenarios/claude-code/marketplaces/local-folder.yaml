title: A marketplace that is a local folder is read in place
client: claude-code
exact: true
others: ["kit:lint", lint]
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { entry@shop: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json:
      shop:
        source: { source: directory, path: "{{root}}/shop" }
        installLocation: "{{root}}/shop"
        lastUpdated: "2026-01-01T00:00:00Z"
  ~/.claude/plugins/installed_plugins.json:
    json: { version: 2, plugins: { entry@shop: [{ scope: user, installPath: "{{root}}/cache" }] } }
  /shop/.claude-plugin/marketplace.json:
    json: { name: shop, owner: { name: o }, plugins: [{ name: entry, source: ./kit }] }
  /shop/kit/.claude-plugin/plugin.json: { json: { name: kit } }
  /shop/kit/skills/lint: skill
  /cache/.claude-plugin/plugin.json: { json: { name: kit } }
  /cache/skills/lint: skill
steps:
  - { type: "/kit:lint", runs: /shop/kit/skills/lint, rule: plugin-in-place }
  - { listing: { "entry:lint": absent }, rule: plugin-manifest-name }
