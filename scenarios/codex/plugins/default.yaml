title: A project enables one plugin where the user's default disables all
client: codex
exact: true
tree:
  ~/.codex/config.toml: [plugins._default.enabled = false, '[plugins."one@acme"]', '[plugins."two@acme"]']
  .codex/config.toml: 'plugins."two@acme".enabled = true'
  ~/.codex/plugins/cache/acme/one/local/.codex-plugin/plugin.json: { json: { name: one } }
  ~/.codex/plugins/cache/acme/one/local/skills/lint: skill
  ~/.codex/plugins/cache/acme/two/local/.codex-plugin/plugin.json: { json: { name: two } }
  ~/.codex/plugins/cache/acme/two/local/skills/lint: skill
steps:
  - { menu: { "one:lint": absent, "two:lint": ~/.codex/plugins/cache/acme/two/local/skills/lint }, rule: plugin-default }
