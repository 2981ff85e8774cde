title: A skills folder above the start folder is not watched
client: claude-code
cwd: web
exact: true
controls: [lint]
tree:
  web/notes.md: text
  .claude/skills/lint: skill
steps:
  - { change: { .claude/skills/deploy: skill }, listing: { deploy: absent }, rule: live-not-above }
