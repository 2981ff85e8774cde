title: A move brings the project's own skill with a colon, and no other's
client: claude-code
tree:
  .claude/skills/a:b: { skill: { paths: "*.go" } }
  web/.claude/skills/c:d: skill
steps: [{ runs: nothing }, { cd: web }]
