title: The model gets a body with nothing filled in
client: opencode
exact: true
others: [deploy]
tree:
  .agents/skills/deploy: { body: "to $ARGUMENTS" }
steps:
  - { call: deploy, runs: .agents/skills/deploy, rule: invoke-called }
  - { call: deploy, text: "to $ARGUMENTS", rule: invoke-called-verbatim }
