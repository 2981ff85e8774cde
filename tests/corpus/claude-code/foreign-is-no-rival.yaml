title: A submodule's skill that gives way leaves its name to the others
client: claude-code
tree:
  apps: repository
  .claude/skills/deploy: { skill: { name: other } }
  apps/.claude/skills/lint: { skill: { name: other } }
  apps/.claude/skills/init: { skill: { name: other } }
  apps/api/.claude/skills/lint: skill
steps: [{ runs: nothing }, { read: apps/api/a.ts }]
