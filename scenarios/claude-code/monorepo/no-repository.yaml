title: Outside a repository the walk goes to the top, and no ignore file counts
client: claude-code
no-git: true
cwd: app
exact: true
tree:
  /.claude/skills/top: skill
  .claude/skills/above: skill
  app/.gitignore: [build]
  app/build/.claude/skills/built: skill
steps:
  - { listing: { top: /.claude/skills/top, above: .claude/skills/above }, rule: walk-no-repository }
  - { write: app/build/new.txt, listing: { built: app/build/.claude/skills/built }, rule: nested-gitignored }
