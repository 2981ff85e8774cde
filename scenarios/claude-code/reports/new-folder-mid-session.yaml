title: A skill folder that is added in mid-session appears
client: claude-code
exact: true
others: [first]
tree:
  .claude/skills/first: skill
steps:
  # Users reported that edits were noticed, and new folders only after a restart.
  - { change: { .claude/skills/second: skill }, listing: { second: .claude/skills/second }, rule: live-watched }
  - { type: /second, runs: .claude/skills/second, rule: live-watched }
