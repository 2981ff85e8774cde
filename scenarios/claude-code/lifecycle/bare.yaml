title: Bare mode watches nothing
client: claude-code
launch: { bare: true, add-dirs: [/side] }
exact: true
others: [first]
tree:
  /side/.claude/skills/first: skill
steps:
  - { change: { /side/.claude/skills/second: skill }, menu: { second: absent }, rule: live-bare }
  # No change is noticed here, so the control is a reload.
  - { do: reload, menu: { second: /side/.claude/skills/second }, rule: live-reload }
