title: AGENTS.md stands in where a project has no CLAUDE.md
client: claude-code
cwd: ~/app
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  ~/.claude/CLAUDE.md: instructions
  ~/app/CLAUDE.md: ""
  ~/app/AGENTS.md: instructions
  ~/app/web/AGENTS.md: instructions
  ~/app/web/CLAUDE.md: instructions
  ~/app/web/src/AGENTS.md: instructions
  ~/app/web/src/app.ts: ""
steps:
  - { instructions: [~/.claude/CLAUDE.md, ~/app/AGENTS.md], rule: memory-agents-md }
  - read: ~/app/web/src/app.ts
    instructions: [~/.claude/CLAUDE.md, ~/app/AGENTS.md, ~/app/web/CLAUDE.md, ~/app/web/src/AGENTS.md]
    rule: memory-agents-md
  - change: { ~/CLAUDE.local.md: instructions }
    do: clear
    instructions: [~/.claude/CLAUDE.md, ~/CLAUDE.local.md]
    rule: memory-agents-md
