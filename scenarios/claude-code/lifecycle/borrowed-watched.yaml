title: The skills folder that a worktree borrows is watched
client: claude-code
versions: ">=2.1.358"
cwd: /topic
exact: true
others: [lint]
tree:
  /topic: { worktree: /repo }
  .claude/skills/lint: skill
steps:
  - { change: { .claude/skills/deploy: skill }, listing: { deploy: .claude/skills/deploy }, rule: live-not-above }
