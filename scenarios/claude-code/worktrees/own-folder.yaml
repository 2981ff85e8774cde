title: A worktree with a skills folder of its own has only that one
client: claude-code
cwd: trees/fix/src
exact: true
tree:
  .claude/skills/main-only: skill
  .claude/commands/tidy.md: command
  trees/.claude/skills/between: skill
  trees/fix: { worktree: /repo }
  trees/fix/.claude/skills/own: skill
steps:
  - listing: { own: trees/fix/.claude/skills/own, between: absent, main-only: absent }
    rule: worktree-stop
  - { listing: { tidy: .claude/commands/tidy.md }, rule: worktree-fallback-commands }
