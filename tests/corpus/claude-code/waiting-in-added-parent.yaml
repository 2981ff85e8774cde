title: A skill above the start that waited on paths belongs to the added directory that it lies in
client: claude-code
cwd: web/ui
launch: { add-dirs: [/repo] }
tree:
  web/ui/.claude/skills/ship: skill
  web/.claude/skills/ship: { skill: { paths: "*.ts" } }
  .claude/skills/lint: { skill: { paths: "*.ts" } }
steps: [{ runs: nothing }, { read: web/ui/a.ts }]
