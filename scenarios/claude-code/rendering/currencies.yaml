title: A price after one or two capital letters is not a placeholder
client: claude-code
exact: true
others: [cost]
tree:
  .claude/skills/cost: { body: "US$1 (R$1) USD$1 us$1 US$ARGUMENTS[1]" }
steps:
  - { type: /cost a b, text: "US$1 (R$1) USDb usb USb", runs: .claude/skills/cost, rule: sub-after-capitals }
