title: A worktree with no skills folder borrows the main checkout's top one
client: claude-code
cwd: /fix/web
exact: true
others: [lint]
tree:
  .claude/skills/deploy: skill
  .claude/skills/lint: skill
  web/.claude/skills/package: skill
  web/src/.claude/skills/nested: skill
  /fix: { worktree: /repo }
  /fix/web/.claude/skills/lint: skill
steps:
  - { listing: { deploy: .claude/skills/deploy, package: absent }, rule: worktree-fallback }
  - { type: /lint, runs: /fix/web/.claude/skills/lint, rule: worktree-fallback }
  - { write: /fix/web/src/new.txt, listing: { nested: absent }, rule: worktree-fallback }
