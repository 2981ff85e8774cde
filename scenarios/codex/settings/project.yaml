title: A project can switch the bundled skills off, and no other
client: codex
exact: true
tree:
  .agents/skills/deploy: skill
  ~/.codex/config.toml: "skills.bundled.enabled = true"
  .codex/config.toml:
    - skills.bundled.enabled = false
    - skills.config = [{ name = "deploy", enabled = false }]
steps:
  - { menu: { skill-creator: absent }, rule: [config-project, config-bundled-off] }
  - { menu: { deploy: .agents/skills/deploy }, rule: config-disable-user-only }
