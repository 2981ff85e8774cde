title: A file that a body names with @ is sent with it
client: claude-code
exact: true
others: [guide]
tree:
  .claude/skills/guide: { body: "See @web/a.txt and @b.txt, not me@c.txt (@d.txt) or @own.txt" }
  .claude/skills/guide/own.txt: instructions
  web/a.txt: instructions
  web/.claude/skills/nested: skill
  b.txt: instructions
  c.txt: instructions
  d.txt: instructions
steps:
  - { type: /guide, instructions: [web/a.txt, b.txt], rule: body-attaches }
  - { listing: { nested: web/.claude/skills/nested }, rule: body-attaches }
