title: Bare mode, set by its variable, loads no installed plugin and no instructions
client: claude-code
launch:
  env: { CLAUDE_CODE_SIMPLE: "1" }
exact: true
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
  .claude/skills/team: skill
  CLAUDE.md: instructions
steps:
  - { menu: { team: absent, simplify: bundled }, rule: mode-bare }
  - { instructions: nothing, rule: memory-modes }
  - { type: "/kit:lint", runs: nothing, rule: mode-bare-installed-plugins }
