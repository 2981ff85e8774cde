title: Adding a directory brings its own skills and commands, and none from above or below it
client: claude-code
exact: true
tree:
  /shared: repository
  /shared/.claude/skills/above: skill
  /shared/lib/.claude/skills/incident-review: skill
  /shared/lib/.claude/commands/jot.md: command
  /shared/lib/deep/.claude/skills/below: skill
  /shared/lib/deep/app.ts: ""
steps:
  - add-dir: /shared/lib
    listing: { incident-review: /shared/lib/.claude/skills/incident-review, jot: /shared/lib/.claude/commands/jot.md }
    rule: add-dir-command
  - { read: /shared/lib/deep/app.ts, listing: { above: absent, below: absent }, rule: add-dir-command }
