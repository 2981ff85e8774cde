title: Which installed plugins load
client: copilot
exact: true
others: ["direct:test"]
tree:
  ~/.copilot/config.json:
    json:
      installedPlugins:
        - { name: kit, marketplace: shop, installed_at: "2026-01-01T00:00:00Z", enabled: false, cache_path: "{{root}}/kit" }
        - { name: disabled, marketplace: shop, installed_at: "2026-01-01T00:00:00Z", enabled: true }
        - { name: unset, marketplace: shop, installed_at: "2026-01-01T00:00:00Z", enabled: true }
        - { name: stale, marketplace: shop, installed_at: "2026-01-01T00:00:00Z", enabled: true, cache_path: "{{root}}/deleted" }
        - { name: direct, marketplace: "", installed_at: "2026-01-01T00:00:00Z", enabled: true, cache_path: "{{root}}/direct", source: { source: local, path: /a } }
        - { name: paused, marketplace: "", installed_at: "2026-01-01T00:00:00Z", enabled: false, cache_path: "{{root}}/paused", source: { source: local, path: /b } }
  ~/.copilot/settings.json: { json: { enabledPlugins: { kit@shop: true, disabled@shop: false, stale@shop: true } } }
  /kit/skills/lint: skill
  /direct/skills/test: skill
  /paused/skills/paused-skill: skill
  ~/.copilot/installed-plugins/shop/disabled/skills/disabled-skill: skill
  ~/.copilot/installed-plugins/shop/unset/skills/unset-skill: skill
  ~/.copilot/installed-plugins/shop/stale/skills/stale-skill: skill
steps:
  - { listing: { lint: /kit/skills/lint, stale-skill: absent }, menu: { "kit:lint": /kit/skills/lint }, rule: loc-plugin }
  - { listing: { disabled-skill: absent, unset-skill: absent }, rule: plugin-enabled }
  - { listing: { test: /direct/skills/test, paused-skill: absent }, rule: plugin-direct }
