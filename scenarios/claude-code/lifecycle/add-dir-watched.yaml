title: A directory that is added in mid-session is watched
client: claude-code
exact: true
others: [first, lint]
tree:
  .claude/skills/lint: skill
  /side/.claude/skills/first: skill
steps:
  - add-dir: /side
  - change: { /side/.claude/skills/second: skill }
    listing: { second: /side/.claude/skills/second }
    rule: live-added-later
