title: Skills that were never committed reach a worktree from the main checkout
client: claude-code
# https://github.com/anthropics/claude-code/issues/28041
cwd: .claude/worktrees/fix
exact: true
others: [draft]
tree:
  .claude/skills/draft: skill
  .claude/worktrees/fix: { worktree: /repo }
steps:
  - { type: /draft, runs: .claude/skills/draft, rule: worktree-fallback }
