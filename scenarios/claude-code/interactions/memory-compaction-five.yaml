title: Compaction brings back the five files that were modified last, and the tree's order is their age
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  web/CLAUDE.md: instructions
  web/app.ts: ""
  web/CLAUDE.local.md: instructions
  api/CLAUDE.md: instructions
  api/app.ts: ""
steps:
  - read: api/app.ts
  - read: web/app.ts
  - { do: compact, instructions: [api/CLAUDE.md, web/CLAUDE.local.md, web/CLAUDE.md], rule: memory-after-compaction }
  - write: first.ts
  - { do: compact, instructions: [api/CLAUDE.md, web/CLAUDE.local.md], rule: memory-after-compaction }
  - write: second.ts
  - write: third.ts
  - { do: compact, instructions: api/CLAUDE.md, rule: memory-after-compaction }
