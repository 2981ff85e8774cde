title: The last entry that matches a skill decides
client: codex
exact: true
tree:
  .agents/skills/deploy: skill
  ~/.agents/skills/deploy: skill
  .agents/skills/lint: skill
  ~/.agents/skills/lint: skill
  ~/.codex/config.toml:
    - "[skills]"
    - config = [
    - '  { path = "{{root}}/repo/.agents/skills/deploy/SKILL.md", enabled = false },'
    - '  { name = "lint", enabled = false },'
    - '  { path = "{{root}}/repo/.agents/skills/lint/SKILL.md", enabled = true },'
    - "]"
steps:
  - { menu: { deploy: ~/.agents/skills/deploy, lint: .agents/skills/lint }, rule: [config-user, config-disable] }
  - { type: $deploy, runs: ~/.agents/skills/deploy, rule: config-disable }
