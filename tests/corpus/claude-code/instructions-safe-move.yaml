title: A move in safe mode
client: claude-code
launch: { safe-mode: true }
tree:
  web/CLAUDE.md: instructions
steps: [{ runs: nothing }, { cd: web }]
