title: A skill folder called synced does not load
client: claude-code
launch: { add-dirs: [/shared] }
exact: true
others: [synCed, syncEd, synced-notes]
tree:
  /etc/claude-code/.claude/skills/SYNCED: skill
  ~/.claude/skills/synced: skill
  .claude/skills/Synced: skill
  /shared/.claude/skills/sYnced: skill
  web/.claude/skills/syNced: skill
  .claude/skills/synced-notes: { skill: { name: synCed } }
  .claude/commands/syncEd.md: command
steps:
  - { listing: { SYNCED: absent, synced: absent, Synced: absent }, rule: reserved-synced }
  - { write: web/new.txt, listing: { sYnced: absent, syNced: absent }, rule: reserved-synced-everywhere }
  - { type: /synCed, runs: .claude/skills/synced-notes, rule: reserved-synced-everywhere }
  - { type: /syncEd, runs: .claude/commands/syncEd.md, rule: reserved-synced-everywhere }
