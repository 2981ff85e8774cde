title: A setting says what marks the project's root
client: codex
cwd: apps/web/src
exact: true
tree:
  ~/.codex/config.toml: project_root_markers = ["package.json"]
  apps/web/package.json: "{}"
  apps/web/.agents/skills/inside: skill
  .agents/skills/outside: skill
  .codex/skills/above: skill
steps:
  - { menu: { inside: apps/web/.agents/skills/inside, outside: absent, above: absent }, rule: walk-markers }
