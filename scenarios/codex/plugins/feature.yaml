title: The feature flag disables every plugin
client: codex
exact: true
tree:
  ~/.codex/config.toml: [features.plugins = false, 'plugins."kit@acme".enabled = true']
  ~/.codex/plugins/cache/acme/kit/local/.codex-plugin/plugin.json: { json: { name: kit } }
  ~/.codex/plugins/cache/acme/kit/local/skills/lint: skill
  .agents/skills/deploy: skill
steps:
  - { menu: { "kit:lint": absent, deploy: .agents/skills/deploy }, rule: plugin-feature }
