title: One version of a plugin loads
client: codex
exact: true
tree:
  ~/.codex/config.toml: 'plugins = { "a@acme" = {}, "b@acme" = {}, "c@acme" = {} }'
  ~/.codex/plugins/cache/acme/a/1.1.0/.codex-plugin/plugin.json: { json: { name: a } }
  ~/.codex/plugins/cache/acme/a/1.1.0/skills/lint: skill
  ~/.codex/plugins/cache/acme/a/1.10.0/.codex-plugin/plugin.json: { json: { name: a } }
  ~/.codex/plugins/cache/acme/a/1.10.0/skills/lint: skill
  ~/.codex/plugins/cache/acme/a/1.9.0/.codex-plugin/plugin.json: { json: { name: a } }
  ~/.codex/plugins/cache/acme/a/1.9.0/skills/lint: skill
  ~/.codex/plugins/cache/acme/b/local/.codex-plugin/plugin.json: { json: { name: b } }
  ~/.codex/plugins/cache/acme/b/local/skills/lint: skill
  ~/.codex/plugins/cache/acme/b/v2/skills/lint: skill
  ~/.codex/plugins/cache/acme/c/local: { link: /source }
  /source/.codex-plugin/plugin.json: { json: { name: c } }
  /source/skills/lint: skill
steps:
  - menu: { "a:lint": ~/.codex/plugins/cache/acme/a/1.10.0/skills/lint, "b:lint": ~/.codex/plugins/cache/acme/b/local/skills/lint, "c:lint": absent }
    rule: plugin-version
