title: A manifest selects a plugin's skills directories
client: codex
exact: true
tree:
  ~/.codex/config.toml: 'plugins = { "a@acme" = {}, "b@acme" = {} }'
  ~/.codex/plugins/cache/acme/a/v1/.codex-plugin/plugin.json: { json: { name: a, skills: [./extra/, ./one] } }
  ~/.codex/plugins/cache/acme/a/v1/extra/lint: skill
  ~/.codex/plugins/cache/acme/a/v1/one: skill
  ~/.codex/plugins/cache/acme/a/v1/skills/default: skill
  ~/.codex/plugins/cache/acme/b/v1/.codex-plugin/plugin.json: { json: { name: b, skills: [extra, ./] } }
  ~/.codex/plugins/cache/acme/b/v1/extra/lint: skill
  ~/.codex/plugins/cache/acme/b/v1/skills/default: skill
steps:
  - menu: { "a:lint": ~/.codex/plugins/cache/acme/a/v1/extra/lint, "a:one": ~/.codex/plugins/cache/acme/a/v1/one, "a:default": absent }
    rule: plugin-skills-key
  - { menu: { "b:lint": absent, "b:default": ~/.codex/plugins/cache/acme/b/v1/skills/default }, rule: plugin-skills-paths }
