title: The listing can be switched off, and mentions still work
client: codex
exact: true
tree:
  ~/.codex/config.toml: ["[skills]", include_instructions = false]
  .agents/skills/deploy: skill
steps:
  - { listing: { deploy: absent }, menu: { deploy: .agents/skills/deploy }, rule: config-no-listing }
  - { type: $deploy, runs: .agents/skills/deploy, rule: config-no-listing }
