title: A typed skill runs with nothing filled in
client: gemini
exact: true
others: [deploy, "ship it"]
tree:
  .gemini/skills/deploy: { body: "to $ARGUMENTS" }
  .gemini/skills/spaced: { skill: { name: ship it } }
steps:
  - { type: /deploy, runs: .gemini/skills/deploy, rule: invoke-typed }
  - { type: /deploy staging, text: "to $ARGUMENTS", rule: invoke-no-arguments }
  - { type: /ship-it, runs: .gemini/skills/spaced, rule: typed-hyphens }
