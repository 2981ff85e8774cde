title: A generated session
client: codex
cwd: apps/web
tree:
  ~/.agents/skills/path/SKILL.md: skill
  apps/.agents/skills/path/SKILL.md: skill
  .agents/skills/path/SKILL.md: skill
  ~/.codex/skills/release-notes/SKILL.md: skill
  apps/web/.codex/config.toml:
  - skills.max_context_tokens = 34
  - model_context_window = 4000
steps:
- { runs: nothing }
