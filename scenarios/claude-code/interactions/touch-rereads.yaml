title: A touch that finds skills also brings a change that was not watched
client: claude-code
exact: true
others: [docs, lint]
tree:
  /etc/claude-code/.claude/skills/lint: skill
  .claude/skills/docs: { skill: { paths: "*.md" } }
  web/.claude/skills: folder
steps:
  - read: first.md
  - { change: { /etc/claude-code/.claude/skills/ship: skill }, listing: { ship: absent }, rule: live-touch-rereads }
  - { read: app.ts, listing: { ship: absent }, rule: live-touch-rereads }
  - { read: web/app.ts, listing: { ship: /etc/claude-code/.claude/skills/ship }, rule: live-touch-rereads }
  - change: { /etc/claude-code/.claude/skills/test: skill }
  - { read: second.md, listing: { test: /etc/claude-code/.claude/skills/test }, rule: live-touch-rereads }
