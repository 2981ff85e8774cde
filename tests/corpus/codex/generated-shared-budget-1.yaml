title: A generated session
client: codex
tree:
  /etc/codex/skills/test/SKILL.md: skill
  ~/.codex/config.toml:
  - skills.max_context_tokens = 30
  - model_context_window = 5000
  - project_doc_max_bytes = 7
steps:
- { runs: nothing }
