title: Trust is recorded for each directory
client: codex
cwd: apps/web
exact: true
tree:
  ~/.codex/config.toml:
    - features.omit_skill_descriptions = false
    - projects."{{root}}/repo".trust_level = "untrusted"
    - projects."{{root}}/repo/apps".trust_level = "trusted"
  .codex/config.toml: invalid TOML
  apps/.codex/config.toml: skills.bundled.enabled = false
  apps/web/.codex/config.toml: skills.include_instructions = false
  .agents/skills/deploy: skill
  AGENTS.md: instructions
steps:
  - { listing: { deploy: .agents/skills/deploy, skill-creator: absent }, instructions: nothing, rule: trust-recorded }
