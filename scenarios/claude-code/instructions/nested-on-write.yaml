title: Writing a file loads its folder's instructions
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  web/CLAUDE.md: instructions
steps:
  - { write: web/app.ts, instructions: web/CLAUDE.md, rule: memory-nested-on-write }
