title: An installed plugin's skills load under the name in its manifest
client: codex
exact: true
others: ["tools:lint"]
tree:
  ~/.codex/config.toml: ['[plugins."kit@acme"]', '[plugins."off@acme"]', enabled = false, '[plugins."missing@acme"]']
  ~/.codex/plugins/cache/acme/kit/1.0.0/.codex-plugin/plugin.json: { json: { name: tools } }
  ~/.codex/plugins/cache/acme/kit/1.0.0/skills/group/lint: skill
  ~/.codex/plugins/cache/acme/off/1.0.0/.codex-plugin/plugin.json: { json: { name: "off" } }
  ~/.codex/plugins/cache/acme/off/1.0.0/skills/lint: skill
  ~/.codex/plugins/cache/acme/stale/1.0.0/.codex-plugin/plugin.json: { json: { name: stale } }
  ~/.codex/plugins/cache/acme/stale/1.0.0/skills/lint: skill
steps:
  - { type: "$tools:lint", runs: ~/.codex/plugins/cache/acme/kit/1.0.0/skills/group/lint, rule: plugin-installed }
  - { type: $lint, runs: nothing, rule: plugin-installed }
  - { menu: { "off:lint": absent }, rule: plugin-disabled }
  - { menu: { "stale:lint": absent }, rule: plugin-configured }
