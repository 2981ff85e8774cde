title: A nested AGENTS.md takes the reading of a file that is there
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  api/AGENTS.md: instructions
  api/main.ts: ""
steps:
  - { read: api/missing.ts, instructions: nothing, rule: memory-agents-md-on-read }
  - { write: api/new.ts, instructions: nothing, rule: memory-agents-md-on-read }
  - { read: api/main.ts, instructions: api/AGENTS.md, rule: memory-agents-md-on-read }
