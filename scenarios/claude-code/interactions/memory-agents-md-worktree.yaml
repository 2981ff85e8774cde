title: A CLAUDE.md that does not load leaves AGENTS.md in
client: claude-code
versions: ">=2.1.309"
cwd: .claude/worktrees/topic
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .claude/worktrees/topic: { worktree: /repo }
  .claude/worktrees/topic/AGENTS.md: instructions
  CLAUDE.md: instructions
steps:
  - { instructions: .claude/worktrees/topic/AGENTS.md, rule: memory-agents-md }
