title: A trusted project can declare a marketplace too
client: claude-code
exact: true
tree:
  .claude/settings.json:
    json:
      enabledPlugins: { kit@shop: true }
      extraKnownMarketplaces: { shop: { source: { source: directory, path: "{{root}}/shop" } } }
  /shop/.claude-plugin/marketplace.json:
    json: { name: shop, owner: { name: o }, plugins: [{ name: kit, source: ./kit }] }
  /shop/kit/skills/lint: skill
steps:
  - { listing: { "kit:lint": /shop/kit/skills/lint }, rule: plugin-declared-marketplace }
