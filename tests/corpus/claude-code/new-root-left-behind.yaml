title: A root that is made in the folder that the session has left
client: claude-code
tree:
  web: folder
steps: [{ runs: nothing }, { cd: web }, { change: { .claude/skills/lint: skill } }]
