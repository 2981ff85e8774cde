title: A new conversation reads the skills again
client: copilot
exact: true
others: [deploy]
tree:
  .github/skills/deploy: skill
steps:
  - { change: { .github/skills/lint: skill }, do: clear, menu: { lint: .github/skills/lint }, rule: live-clear }
