title: A command in the settings takes a skill's name
client: opencode
exact: true
others: [lint]
tree:
  opencode.json: { json: { command: { lint: { template: Lint. } } } }
  .opencode/skills/lint: skill
steps:
  - { type: /lint, runs: nothing, rule: typed-settings-command-wins }
  - { call: lint, runs: .opencode/skills/lint, rule: typed-settings-command-wins }
