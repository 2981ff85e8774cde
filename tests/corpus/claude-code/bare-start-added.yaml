title: In bare mode, the start folder is the project's though it is added
client: claude-code
launch: { bare: true, add-dirs: [/shared, /repo] }
tree:
  .claude/skills/lint: { skill: { name: check } }
  .claude/skills/loop: skill
  /shared/.claude/skills/vet: { skill: { name: check } }
steps: [{ runs: nothing }]
