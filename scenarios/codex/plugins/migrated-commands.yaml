title: A plugin's commands are skills, unless a skill has the name
client: codex
exact: true
tree:
  ~/.codex/config.toml: '[plugins."kit@acme"]'
  ~/.codex/plugins/cache/acme/kit/v1/.claude-plugin/plugin.json: { json: { name: kit } }
  ~/.codex/plugins/cache/acme/kit/v1/.codex-plugin/migrated-command-skills/deploy: skill
  ~/.codex/plugins/cache/acme/kit/v1/.codex-plugin/migrated-command-skills/lint: skill
  ~/.codex/plugins/cache/acme/kit/v1/skills/lint: skill
steps:
  - menu:
      "kit:deploy": ~/.codex/plugins/cache/acme/kit/v1/.codex-plugin/migrated-command-skills/deploy
      "kit:lint": ~/.codex/plugins/cache/acme/kit/v1/skills/lint
    rule: plugin-migrated-commands
