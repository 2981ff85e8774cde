title: Of two copies on the way up, the nearer runs
client: claude-code
cwd: apps/web
exact: true
others: [deploy, tidy]
tree:
  .claude/skills/deploy: skill
  apps/web/.claude/skills/deploy: skill
  .claude/commands/tidy.md: command
  apps/.claude/commands/tidy.md: command
steps:
  - { type: /deploy, runs: apps/web/.claude/skills/deploy, rule: walk-nearest-wins }
  - { type: /tidy, runs: apps/.claude/commands/tidy.md, rule: walk-nearest-wins }
  - { listing: { "apps/web:deploy": absent, "repo:deploy": absent, "../..:deploy": absent }, rule: walk-nearest-wins }
