title: A move into a worktree inside the project, and into a repository outside it
client: claude-code
tree:
  web/topic: { worktree: /repo }
  web/.claude/skills/lint: skill
  /other/app: repository
  /other/.claude/skills/ship: skill
steps: [{ runs: nothing }, { cd: web/topic }, { cd: /other/app }]
