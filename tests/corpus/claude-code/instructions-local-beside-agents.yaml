title: AGENTS.md below, beside each of the usual files
client: claude-code
tree:
  a/.claude/CLAUDE.md: instructions
  a/AGENTS.md: instructions
  a/b/CLAUDE.local.md: instructions
  a/b/AGENTS.md: instructions
  a/b/app.ts: ""
steps: [{ runs: nothing }, { read: a/b/app.ts }]
