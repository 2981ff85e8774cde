title: After a first name in another letter case, a second name is only an argument
client: copilot
exact: true
others: [deploy, lint]
tree:
  .github/skills/deploy: skill
  .github/skills/lint: skill
steps:
  - { type: /Deploy /lint now, runs: .github/skills/deploy, text: "ARGUMENTS: /lint now", rule: run-mention-case }
