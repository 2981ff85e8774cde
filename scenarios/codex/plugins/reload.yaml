title: A reload finds a plugin's new skills directory, and a plugin that was installed since startup
client: codex
exact: true
tree:
  .agents/skills/deploy: skill
  ~/.codex/config.toml: ['[plugins."kit@acme"]', '[plugins."late@acme"]']
  ~/.codex/plugins/cache/acme/kit/v1/.codex-plugin/plugin.json: { json: { name: kit } }
steps:
  - { menu: { deploy: .agents/skills/deploy }, rule: loc-project }
  - change:
      ~/.codex/plugins/cache/acme/kit/v1/skills/lint: skill
      ~/.codex/plugins/cache/acme/late/v1/.codex-plugin/plugin.json: { json: { name: late } }
      ~/.codex/plugins/cache/acme/late/v1/skills/docs: skill
    do: reload
    menu:
      "kit:lint": ~/.codex/plugins/cache/acme/kit/v1/skills/lint
      "late:docs": ~/.codex/plugins/cache/acme/late/v1/skills/docs
    rule: live-reload-plugins
