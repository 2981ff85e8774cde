title: A variable leaves only the plugins of the command line
client: copilot
launch: { plugin-dirs: [/flag], env: { COPILOT_PLUGIN_DIR_ONLY: "true" } }
exact: true
others: ["dev:build"]
tree:
  ~/.copilot/config.json:
    json:
      installedPlugins:
        - { name: kit, marketplace: shop, installed_at: "2026-01-01T00:00:00Z", enabled: true, cache_path: "{{root}}/kit" }
  ~/.copilot/settings.json: { json: { enabledPlugins: { kit@shop: true } } }
  /flag/plugin.json: { json: { name: dev } }
  /flag/skills/build: skill
  /kit/skills/lint: skill
steps:
  - { listing: { build: /flag/skills/build, lint: absent }, rule: plugin-dir-only }
