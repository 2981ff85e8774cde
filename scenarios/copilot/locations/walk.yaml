title: The walk goes from the working directory up to the repository's root
client: copilot
cwd: apps/web
exact: true
tree:
  /.github/skills/above: skill
  .claude/skills/top: skill
  apps/.agents/skills/middle: skill
  apps/web/src/.github/skills/below: skill
  apps/web/src/app.ts: ""
steps:
  - { menu: { top: .claude/skills/top, middle: apps/.agents/skills/middle }, rule: [walk-up, loc-project] }
  - { menu: { above: absent }, rule: walk-ends }
  - { read: apps/web/src/app.ts, menu: { below: absent }, listing: { below: absent }, rule: walk-up }
