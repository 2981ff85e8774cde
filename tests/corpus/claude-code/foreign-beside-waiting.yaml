title: A submodule's skill gives way to the frontmatter name of one that waited, unless that has a colon
client: claude-code
tree:
  apps: repository
  .claude/skills/a: { skill: { name: deploy, paths: "*.ts" } }
  .claude/skills/p:b: { skill: { name: lint, paths: "*.ts" } }
  apps/.claude/skills/deploy: skill
  apps/.claude/skills/lint: skill
steps: [{ runs: nothing }, { read: apps/a.ts }]
