title: The model activates a skill by its exact name
client: gemini
exact: true
others: [deploy]
tree:
  .gemini/skills/deploy: skill
steps:
  - { call: deploy, runs: .gemini/skills/deploy, rule: invoke-called }
  - { call: DEPLOY, runs: nothing, rule: invoke-called }
