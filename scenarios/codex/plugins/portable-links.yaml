title: A symlink may leave a plugin, unless its manifest has the Agent Plugins schema
client: codex
exact: true
tree:
  ~/.codex/config.toml: ['[plugins."flat@acme"]', '[plugins."root@acme"]', '[plugins."kit@acme"]']
  /store/outside: skill
  /store/other: skill
  /skills/moved: skill
  ~/.codex/plugins/cache/acme/flat/v1/plugin.json:
    json: { $schema: "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", name: flat }
  ~/.codex/plugins/cache/acme/flat/v1/shared/inside: skill
  ~/.codex/plugins/cache/acme/flat/v1/skills/inside: { link: ../shared/inside }
  ~/.codex/plugins/cache/acme/flat/v1/skills/outside: { link: /store/outside }
  ~/.codex/plugins/cache/acme/root/v1/plugin.json:
    json: { $schema: "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", name: root }
  ~/.codex/plugins/cache/acme/root/v1/skills: { link: /skills }
  ~/.codex/plugins/cache/acme/kit/v1/.codex-plugin/plugin.json: { json: { name: kit } }
  ~/.codex/plugins/cache/acme/kit/v1/skills/other: { link: /store/other }
steps:
  - menu:
      "flat:inside": ~/.codex/plugins/cache/acme/flat/v1/shared/inside
      "flat:outside": absent
      "root:moved": absent
      "kit:other": /store/other
    rule: plugin-portable-links
