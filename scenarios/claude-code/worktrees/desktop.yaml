title: A desktop session in a worktree has the main checkout's skills and the user's own
client: claude-code
cwd: /fix
launch: { surface: desktop }
exact: true
others: [deploy, notes]
tree:
  ~/.claude/skills/notes: skill
  .claude/skills/deploy: skill
  /fix: { worktree: /repo }
  /fix/.claude/skills/deploy: skill
steps:
  - { type: /deploy, runs: .claude/skills/deploy, rule: worktree-desktop }
  - { type: /notes, runs: ~/.claude/skills/notes, rule: cloud-no-personal }
