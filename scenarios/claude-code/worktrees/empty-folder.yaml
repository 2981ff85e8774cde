title: An empty folder in a worktree is enough to stop the fallback
client: claude-code
cwd: /fix
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .claude/skills/deploy: skill
  .claude/commands/tidy.md: command
  /fix: { worktree: /repo }
  /fix/.claude/skills: folder
  /fix/.claude/commands: folder
steps:
  - { listing: { deploy: absent }, rule: worktree-fallback }
  - { listing: { tidy: absent }, rule: worktree-fallback-commands }
