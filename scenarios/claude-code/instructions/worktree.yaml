title: A worktree inside the main checkout takes only the local file from it
client: claude-code
cwd: .claude/worktrees/fix
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  CLAUDE.md: instructions
  CLAUDE.local.md: instructions
  .claude/worktrees/fix: { worktree: /repo }
  .claude/worktrees/fix/CLAUDE.md: instructions
steps:
  - { instructions: [CLAUDE.local.md, .claude/worktrees/fix/CLAUDE.md], rule: memory-worktree }
