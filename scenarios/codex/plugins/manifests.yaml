title: A plugin needs a valid manifest, which may be another client's
client: codex
exact: true
tree:
  ~/.codex/config.toml: 'plugins = { "a@acme" = {}, "b@acme" = {}, "c@acme" = {}, "d@acme" = {}, "e@acme" = {} }'
  ~/.codex/plugins/cache/acme/a/v1/.claude-plugin/plugin.json: { json: {} }
  ~/.codex/plugins/cache/acme/a/v1/skills/unnamed: skill
  ~/.codex/plugins/cache/acme/b/v1/skills/missing: skill
  ~/.codex/plugins/cache/acme/c/v1/.codex-plugin/plugin.json: { json: { name: c, version: 1 } }
  ~/.codex/plugins/cache/acme/c/v1/skills/lint: skill
  ~/.codex/plugins/cache/acme/d/v1/.codex-plugin/plugin.json: '{{byte EF}}{{byte BB}}{{byte BF}}{"name": "d"}'
  ~/.codex/plugins/cache/acme/d/v1/skills/lint: skill
  ~/.codex/plugins/cache/acme/e/v1/.codex-plugin/plugin.json: "{"
  ~/.codex/plugins/cache/acme/e/v1/.claude-plugin/plugin.json: { json: { name: e } }
  ~/.codex/plugins/cache/acme/e/v1/skills/lint: skill
steps:
  - menu: { "v1:unnamed": ~/.codex/plugins/cache/acme/a/v1/skills/unnamed, "v1:missing": absent, "c:lint": absent, "d:lint": absent, "e:lint": absent }
    rule: plugin-manifest
