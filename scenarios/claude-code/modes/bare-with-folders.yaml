title: Bare mode lets more in once folders are given at launch
client: claude-code
launch: { bare: true, plugin-dirs: [/given], add-dirs: [/side] }
exact: true
others: ["given:pack", "kit:lint", lint, pack]
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { kit@shop: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json:
      shop:
        source: { source: directory, path: "{{root}}/shop" }
        installLocation: "{{root}}/shop"
        lastUpdated: "2026-01-01T00:00:00Z"
  /shop/.claude-plugin/marketplace.json:
    json: { name: shop, owner: { name: o }, plugins: [{ name: kit, source: ./kit }] }
  /shop/kit/skills/lint: skill
  /given/skills/pack: skill
  CLAUDE.md: instructions
steps:
  - { instructions: nothing, actual: { instructions: CLAUDE.md }, rule: memory-modes }
  - { type: "/kit:lint", runs: nothing, actual: { runs: /shop/kit/skills/lint }, rule: mode-bare-installed-plugins }
  - { type: "/given:pack", runs: /given/skills/pack, rule: mode-bare }
