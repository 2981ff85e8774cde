title: An administrator's requirement overrides the user's feature flag
client: codex
exact: true
tree:
  /etc/codex/requirements.toml: ["[features]", plugins = false]
  ~/.codex/config.toml: [features.plugins = true, 'plugins."kit@acme".enabled = true']
  ~/.codex/plugins/cache/acme/kit/local/.codex-plugin/plugin.json: { json: { name: kit } }
  ~/.codex/plugins/cache/acme/kit/local/skills/lint: skill
  .agents/skills/deploy: skill
steps:
  - { menu: { "kit:lint": absent, deploy: .agents/skills/deploy }, rule: config-requirements }
