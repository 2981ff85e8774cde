title: The system's settings are defaults, and managed settings override the project's
client: codex
exact: true
tree:
  /etc/codex/config.toml: [skills.bundled.enabled = false, "skills.config = [{ name = 'deploy', enabled = false }]"]
  /etc/codex/managed_config.toml: [skills.include_instructions = true, features.omit_skill_descriptions = true]
  /etc/codex/requirements.toml: ["[features]", omit_skill_descriptions = false]
  .codex/config.toml: skills.include_instructions = false
  .agents/skills/deploy: skill
steps:
  - { menu: { skill-creator: absent }, rule: config-system }
  - { menu: { deploy: .agents/skills/deploy }, rule: config-disable-user-only }
  - { listing: { deploy: .agents/skills/deploy }, rule: config-managed }
