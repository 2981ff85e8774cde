title: The user's blank override gives way, and further names can be set
client: codex
exact: true
controls: [control]
tree:
  ~/.agents/skills/control: skill
  ~/.codex/config.toml: 'project_doc_fallback_filenames = ["TEAM.md"]'
  ~/.codex/AGENTS.override.md: "\n"
  ~/.codex/AGENTS.md: instructions
  TEAM.md: instructions
steps:
  - { instructions: [~/.codex/AGENTS.md, TEAM.md], rule: [agents-md-personal, agents-md-fallback] }
