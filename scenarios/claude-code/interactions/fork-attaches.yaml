title: A path that a typed fork names brings the session skills, and no instructions
client: claude-code
versions: ">=2.1.245"
exact: true
others: [guide]
tree:
  .claude/skills/guide: { skill: { context: fork }, body: "see @web/notes.md" }
  web/notes.md: text
  web/CLAUDE.md: instructions
  web/.claude/skills/nested: skill
steps:
  - { call: guide, listing: { nested: absent }, rule: fork-attach-touches }
  - { type: /guide, listing: { nested: web/.claude/skills/nested }, instructions: [], rule: fork-attach-touches }
