title: A committed command is offered once in a worktree
client: claude-code
# https://github.com/anthropics/claude-code/issues/27069
cwd: .claude/worktrees/fix
exact: true
tree:
  .claude/commands/tidy.md: command
  .claude/worktrees/fix: { worktree: /repo }
  .claude/worktrees/fix/.claude/commands/tidy.md: command
steps:
  - menu: { tidy: .claude/worktrees/fix/.claude/commands/tidy.md }
    listing: { tidy: .claude/worktrees/fix/.claude/commands/tidy.md }
    rule: [worktree-stop, worktree-fallback-commands]
