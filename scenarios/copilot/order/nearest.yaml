title: In one kind of folder the nearer copy wins, and in one root the first path
client: copilot
cwd: apps/web
exact: true
tree:
  .claude/skills/deploy: skill
  apps/.claude/skills/deploy: skill
  .github/skills/ci/lint: skill
  .github/skills/lint: skill
steps:
  - { menu: { deploy: apps/.claude/skills/deploy }, rule: order-nearest }
  - { menu: { lint: .github/skills/ci/lint }, rule: order-paths }
