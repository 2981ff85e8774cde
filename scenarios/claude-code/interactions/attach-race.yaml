title: Of two paths that a body names, the deeper may fail to let in its skill
client: claude-code
exact: true
controls: [guide]
others: [top]
tree:
  .claude/skills/guide: { body: "see @web/notes.md and @notes.md" }
  .claude/skills/top: { skill: { paths: /notes.md } }
  .claude/skills/web: { skill: { paths: "web/**" } }
steps:
  - { call: guide, listing: { web: { any: [absent, .claude/skills/web] } }, rule: attach-race }
