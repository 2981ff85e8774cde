title: A generated session
client: codex
cwd: apps
tree:
  AGENTS.md: '{{note}} {{pad 30}}'
  apps/AGENTS.override.md: '{{note}} {{pad 30}}'
  ~/.codex/config.toml:
  - features.omit_skill_descriptions = false
  - skills.max_context_tokens = 90
  - skills.bundled.enabled = true
  - project_doc_max_bytes = 56
  - project_doc_fallback_filenames = ['TEAM.md']
steps:
- { runs: nothing }
