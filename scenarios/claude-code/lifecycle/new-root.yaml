title: A skills folder that did not exist at the start is noticed
client: claude-code
exact: true
tree:
  notes.md: text
steps:
  - { change: { .claude/skills/team: skill }, listing: { team: .claude/skills/team }, rule: live-new-root }
