title: An added directory above the start folder neither gives way nor is renamed
client: claude-code
cwd: apps
launch: { add-dirs: [/repo, /tools] }
tree:
  apps: repository
  apps/.claude/skills/lint: { skill: { name: check } }
  .claude/skills/lint: skill
  .claude/skills/vet: { skill: { name: check } }
  .claude/skills/loop: skill
  .claude/skills/ship: { skill: { name: send } }
  /tools/.claude/skills/post: { skill: { name: send } }
steps: [{ runs: nothing }]
