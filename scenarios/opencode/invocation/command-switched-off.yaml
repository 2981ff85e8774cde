title: A project's command takes no name when the project's own folder is switched off
client: opencode
launch: { env: { OPENCODE_DISABLE_PROJECT_CONFIG: "1" } }
exact: true
others: [lint]
tree:
  .opencode/commands/lint.md: Lint.
  .agents/skills/lint: skill
steps:
  - { type: /lint, runs: .agents/skills/lint, rule: off-project }
