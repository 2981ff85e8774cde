title: Some folders are not watched, though any change that is noticed has them read again
client: claude-code
launch: { add-dirs: [/side], plugin-dirs: [/kit] }
exact: true
others: [c1, c2, k1, k2, "kit:k1", p1, s1]
tree:
  /etc/claude-code/.claude/skills/p1: skill
  /side/.claude/commands/c1.md: command
  /kit/skills/k1: skill
  .claude/skills/s1: skill
steps:
  - change: { /etc/claude-code/.claude/skills/p2: skill, /side/.claude/commands/c2.md: command, /kit/skills/k2: skill }
    listing: { p2: absent, "kit:k2": absent }
    rule: live-unwatched
  - { listing: { c2: absent }, rule: live-added-commands }
  - { change: { .claude/skills/s2: skill }, listing: { s2: .claude/skills/s2 }, rule: live-watched }
  - { listing: { p2: /etc/claude-code/.claude/skills/p2, "kit:k2": /kit/skills/k2 }, rule: live-unwatched }
