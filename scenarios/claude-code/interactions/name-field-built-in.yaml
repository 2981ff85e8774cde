title: A name field beats a built-in alias, and with no terminal a command that needs one
client: claude-code
exact: true
others: [cost, guide, help, meter, price]
tree:
  .claude/skills/price: { skill: { name: cost } }
  .claude/skills/guide: { skill: { name: help } }
  .claude/skills/meter: { skill: { name: usage } }
steps:
  - { call: cost, runs: .claude/skills/price, rule: name-field-beats-alias }
  - { type: /help, runs: .claude/skills/guide, menu: { usage: absent }, rule: name-field-without-terminal }
  - { call: help, runs: nothing, rule: name-field-without-terminal }
