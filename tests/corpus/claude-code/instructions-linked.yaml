title: An instruction file that is a link to another
client: claude-code
cwd: web
tree:
  CLAUDE.md: instructions
  web/CLAUDE.md: { link: /repo/CLAUDE.md }
  web/api/CLAUDE.local.md: instructions
  web/api/AGENTS.md: instructions
  web/api/app.ts: ""
steps: [{ runs: nothing }, { read: web/api/app.ts }]
