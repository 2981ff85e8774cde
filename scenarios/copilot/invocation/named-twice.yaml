title: A skill that a message names twice runs once
client: copilot
exact: true
others: [deploy, lint]
tree:
  .github/skills/deploy: skill
  .github/skills/lint: skill
steps:
  - { type: /deploy /lint /deploy, runs: [.github/skills/deploy, .github/skills/lint], rule: run-mentions }
