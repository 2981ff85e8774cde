title: A nested skills folder that is a link to installed plugins does not load
client: claude-code
versions: ">=2.1.358"
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  ~/.claude/plugins/cache/lint: skill
  web/.claude/skills: { link: ~/.claude/plugins/cache }
steps:
  - { read: web/app.ts, listing: { lint: absent }, rule: nested-in-plugin-store }
