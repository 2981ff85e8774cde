title: Instruction files below load on a read, even where git ignores them
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .gitignore: vendor/
  vendor/CLAUDE.md: instructions
  vendor/lib/CLAUDE.local.md: instructions
  vendor/lib/.claude/skills/pack: skill
  vendor/lib/app.ts: ""
  other/CLAUDE.md: instructions
steps:
  - { instructions: nothing, rule: memory-nested }
  - read: vendor/lib/app.ts
    instructions: [vendor/CLAUDE.md, vendor/lib/CLAUDE.local.md]
    listing: { pack: absent }
    rule: memory-nested
