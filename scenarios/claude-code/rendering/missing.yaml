title: An index with no word stays as it is written
client: claude-code
exact: true
others: [both, third]
tree:
  .claude/skills/both: { body: "$0 $1 $ARGUMENTS[2]" }
  .claude/skills/third: { body: "$2" }
steps:
  - { type: /both one, text: "one $1 $ARGUMENTS[2]", rule: sub-missing }
  - { type: /third one, text: "$2\n\n\nARGUMENTS: one", rule: [sub-missing, sub-append] }
