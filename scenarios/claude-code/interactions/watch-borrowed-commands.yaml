title: The commands that a worktree borrows are not watched
client: claude-code
cwd: /topic
exact: true
tree:
  /topic: { worktree: /repo }
  .claude/commands/lint.md: skill
steps:
  - { change: { .claude/commands/deploy.md: skill }, menu: { lint: .claude/commands/lint.md, deploy: absent }, rule: live-not-above }
