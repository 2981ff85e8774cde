title: Arguments take the place of their placeholders, or are added at the end
client: claude-code
exact: true
others: [edges, fix, migrate, plain]
tree:
  .claude/skills/fix: { body: "Fix $ARGUMENTS now" }
  .claude/skills/migrate: { body: "$ARGUMENTS[0] from $1 to $ARGUMENTS[2]" }
  .claude/skills/edges: { body: "a$0 $$0 $0x ${0} $ARGUMENTSx $ARGUMENTS[x] $ARGUMENTS[] $ARGUMENTS[0 $arguments $" }
  .claude/skills/plain: { body: "No placeholder" }
steps:
  - { type: '/fix "issue"  123', text: 'Fix "issue"  123 now', rule: sub-arguments }
  - { type: /fix, text: "Fix  now", rule: sub-arguments }
  - { call: fix, args: that, text: Fix that now, rule: sub-arguments }
  - { type: /migrate Search JS TS, text: Search from JS to TS, rule: sub-indexed }
  - { type: /edges v, text: "av $v $0x ${0} vx v[x] v[] v[0 $arguments $", rule: sub-word-end }
  - { type: /plain one two, text: "No placeholder\n\n\nARGUMENTS: one two", rule: sub-append }
  - { type: /plain, text: No placeholder, rule: sub-append }
