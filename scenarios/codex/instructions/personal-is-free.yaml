title: The cap does not count the user's own file
client: codex
exact: true
controls: [control]
tree:
  ~/.agents/skills/control: skill
  ~/.codex/config.toml: "project_doc_max_bytes = 20"
  ~/.codex/AGENTS.md: "{{note}} {{pad 100}}"
  AGENTS.md: instructions
steps:
  - { instructions: [~/.codex/AGENTS.md, AGENTS.md], rule: agents-md-personal-free }
