title: Nested CLAUDE.md files come back after compaction
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  web/CLAUDE.md: instructions
  web/app.ts: "text\n"
  api/CLAUDE.md: instructions
steps:
  - read: api/missing.ts
  - read: web/app.ts
  - { do: compact, instructions: [api/CLAUDE.md, web/CLAUDE.md], rule: memory-after-compaction }
