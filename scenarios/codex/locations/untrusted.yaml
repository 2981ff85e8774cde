title: An untrusted project keeps its skills, and loses its settings and instructions
client: codex
launch: { untrusted: true }
exact: true
tree:
  .agents/skills/deploy: skill
  .codex/skills/lint: skill
  .codex/config.toml: "skills.bundled.enabled = false"
  AGENTS.md: instructions
steps:
  - { menu: { deploy: .agents/skills/deploy, lint: .codex/skills/lint }, rule: loc-untrusted }
  - { menu: { skill-creator: bundled }, rule: config-trust }
  - { instructions: nothing, rule: agents-md-trust }
