title: A reload leaves earlier bodies in the conversation
client: gemini
exact: true
others: [lint]
tree:
  .gemini/skills/lint: skill
steps:
  - { call: lint, runs: .gemini/skills/lint, rule: invoke-called }
  - { do: reload, context: [.gemini/skills/lint], rule: life-reload-bodies }
