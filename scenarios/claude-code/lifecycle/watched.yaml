title: Edits and removals take effect in the session, and a loaded body stays
client: claude-code
launch: { add-dirs: [/side] }
exact: true
others: [extra, jot, note, own]
tree:
  ~/.claude/skills/own: skill
  /side/.claude/skills/extra: skill
  .claude/commands/jot.md: command
steps:
  - type: /extra
  - change: { ~/.claude/skills/own: skill }
  - { type: /own, runs: ~/.claude/skills/own@2, rule: live-watched }
  - change: { /side/.claude/skills/extra: gone }
  - { type: /extra, runs: nothing, rule: live-watched }
  - { context: [/side/.claude/skills/extra, ~/.claude/skills/own@2], rule: life-body-stays }
  - change: { .claude/commands/note.md: command }
  - { type: /note, runs: .claude/commands/note.md, rule: live-commands }
