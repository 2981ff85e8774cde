title: Invalid user settings enable a plugin that they disable
client: copilot
exact: true
others: ["kit:lint"]
tree:
  ~/.copilot/config.json:
    json:
      installedPlugins:
        - { name: kit, marketplace: shop, installed_at: "2026-01-01T00:00:00Z", enabled: true, cache_path: "{{root}}/kit" }
        - { name: old, marketplace: shop, installed_at: "2026-01-01T00:00:00Z", enabled: false, cache_path: "{{root}}/old" }
  ~/.copilot/settings.json: { json: { beep: "no", enabledPlugins: { kit@shop: false } } }
  /kit/skills/lint: skill
  /old/skills/test: skill
steps:
  - { listing: { lint: /kit/skills/lint, test: absent }, rule: [plugin-recorded-state, config-types] }
