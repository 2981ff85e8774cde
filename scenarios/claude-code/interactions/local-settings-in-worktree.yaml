title: A worktree reads the main checkout's local settings, and not those at its own root
client: claude-code
cwd: /topic/web
exact: true
tree:
  /topic: { worktree: /repo }
  /topic/web/notes.md: text
  ~/.claude/skills/lint: skill
  ~/.claude/skills/deploy: skill
  .claude/settings.local.json: { json: { skillOverrides: { lint: "off" } } }
  /topic/.claude/settings.local.json: { json: { skillOverrides: { deploy: "off" } } }
steps:
  - { listing: { lint: absent, deploy: ~/.claude/skills/deploy }, rule: settings-local-in-worktree }
