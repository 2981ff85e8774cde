title: OpenAI's own marketplaces have conditions
client: codex
exact: true
tree:
  ~/.codex/config.toml:
    - plugins = { "a@openai-curated" = {}, "b@openai-bundled" = {}, "c@openai-bundled-alpha" = {} }
    - marketplaces.openai-bundled = { source_type = "local", source = "{{root}}/home/user/.codex/.tmp/bundled-marketplaces/openai-bundled" }
    - marketplaces.openai-bundled-alpha = { source_type = "local", source = "{{root}}/elsewhere" }
  ~/.codex/plugins/cache/openai-curated/a/local/.codex-plugin/plugin.json: { json: { name: a } }
  ~/.codex/plugins/cache/openai-curated/a/local/skills/lint: skill
  ~/.codex/plugins/cache/openai-bundled/b/local/.codex-plugin/plugin.json: { json: { name: b } }
  ~/.codex/plugins/cache/openai-bundled/b/local/skills/lint: skill
  ~/.codex/plugins/cache/openai-bundled-alpha/c/local/.codex-plugin/plugin.json: { json: { name: c } }
  ~/.codex/plugins/cache/openai-bundled-alpha/c/local/skills/lint: skill
steps:
  - { menu: { "a:lint": absent }, rule: plugin-account }
  - { menu: { "b:lint": ~/.codex/plugins/cache/openai-bundled/b/local/skills/lint, "c:lint": absent }, rule: plugin-reserved-marketplace }
