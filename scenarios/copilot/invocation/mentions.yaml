title: Names run from anywhere in a message
client: copilot
exact: true
others: [deploy, lint]
tree:
  .github/skills/deploy: skill
  .github/skills/lint: skill
steps:
  - { type: "first /lint, then /deploy.", runs: [.github/skills/deploy, .github/skills/lint], rule: run-mentions }
  - { type: see docs/deploy, runs: nothing, rule: run-mentions }
  - { type: /DEPLOY, runs: .github/skills/deploy, rule: run-any-case }
  - { type: now /DEPLOY, runs: nothing, rule: run-mention-case }
