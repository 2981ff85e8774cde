title: Managed settings override the user's choice of plugins
client: copilot
exact: true
others: ["kit:lint"]
tree:
  ~/.copilot/config.json:
    json:
      installedPlugins:
        - { name: kit, marketplace: shop, installed_at: "2026-01-01T00:00:00Z", enabled: true, cache_path: "{{root}}/kit" }
  ~/.copilot/settings.json: { json: { enabledPlugins: { kit@shop: false } } }
  /etc/github-copilot/managed-settings.json: { json: { enabledPlugins: { kit@shop: true } } }
  /kit/skills/lint: skill
steps:
  - { listing: { lint: /kit/skills/lint }, rule: config-managed }
