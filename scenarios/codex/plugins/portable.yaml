title: A plugin with an Agent Plugins manifest has a flat skills directory and short bodies
client: codex
exact: true
tree:
  ~/.codex/config.toml: '[plugins."kit@acme"]'
  ~/.codex/plugins/cache/acme/kit/v1/plugin.json:
    json: { $schema: "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", name: kit }
  ~/.codex/plugins/cache/acme/kit/v1/skills/lint: { skill: {}, body: "{{pad 8000}} {{end}}" }
  ~/.codex/plugins/cache/acme/kit/v1/skills/group/deep: skill
steps:
  - { menu: { "kit:lint": ~/.codex/plugins/cache/acme/kit/v1/skills/lint, "kit:deep": absent }, rule: plugin-portable }
  - { type: "$kit:lint", context: ~/.codex/plugins/cache/acme/kit/v1/skills/lint (cut), rule: run-portable-limit }
