title: One of the client's commands keeps its name
client: copilot
exact: true
others: [usage]
tree:
  .github/skills/usage: skill
steps:
  - { type: /usage, runs: nothing, menu: { usage: absent }, rule: run-built-in }
  - { call: usage, runs: .github/skills/usage, rule: run-built-in }
