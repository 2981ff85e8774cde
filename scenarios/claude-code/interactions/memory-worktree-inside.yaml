title: A worktree inside the main checkout takes none of that checkout's committed instructions
client: claude-code
cwd: .claude/worktrees/topic
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .claude/worktrees/topic: { worktree: /repo }
  .claude/CLAUDE.md: instructions
  .claude/CLAUDE.local.md: instructions
steps:
  - { instructions: .claude/CLAUDE.local.md, rule: memory-worktree }
