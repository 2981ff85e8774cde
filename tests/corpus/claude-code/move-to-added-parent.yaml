title: A move to a folder above the start, which is added too
client: claude-code
cwd: web/ui
launch: { add-dirs: [/repo/web] }
tree:
  web/ui/.claude/skills/lint: skill
  web/.claude/skills/lint: skill
  web/.claude/skills/ship: { skill: { paths: "*.go" } }
  web/ui/.claude/skills/ship: skill
steps: [{ runs: nothing }, { cd: web }]
