title: The walk goes from the working directory up to the repository's root
client: codex
cwd: apps/web
exact: true
tree:
  /.agents/skills/above: skill
  .agents/skills/top: skill
  apps/.agents/skills/middle: skill
  apps/api/.agents/skills/beside: skill
  apps/web/src/.agents/skills/below: skill
steps:
  - menu: { top: .agents/skills/top, middle: apps/.agents/skills/middle, beside: absent, below: absent }
    rule: walk-up
  - { menu: { above: absent }, rule: walk-ends }
