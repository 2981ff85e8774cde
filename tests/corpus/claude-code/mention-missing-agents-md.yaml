title: Naming a missing file brings its folder's AGENTS.md
client: claude-code
tree:
  AGENTS.md: instructions
  web/AGENTS.md: instructions
steps: [{ runs: nothing }, { read: web/none.md }, { mention: web/none.md }]
