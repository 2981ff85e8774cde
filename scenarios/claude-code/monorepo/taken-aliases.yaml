title: An alias of one of the client's own commands counts as taken too
client: claude-code
versions: ">=2.1.245"
exact: true
tree:
  web/.claude/skills/cost: skill
  web/.claude/skills/proactive: skill
steps:
  - write: web/new.txt
    listing: { "web:cost": web/.claude/skills/cost, "web:proactive": web/.claude/skills/proactive }
    rule: nested-own-names
