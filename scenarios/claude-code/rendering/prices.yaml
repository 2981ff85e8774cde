title: A price is no placeholder
client: claude-code
exact: true
others: [prices]
tree:
  .claude/skills/prices: { body: "$1.00 $1,000 $01 $10 | $0 $1. $1,00 $1,0000 $9 $ARGUMENTS[10]" }
steps:
  - { type: /prices a b c d e f g h i j k, text: "$1.00 $1,000 $01 $10 | a b. b,00 b,0000 j k", rule: sub-prices }
