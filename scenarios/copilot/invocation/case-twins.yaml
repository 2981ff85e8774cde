title: Names that differ only in case are both listed, and the model can call neither
client: copilot
exact: true
others: [Deploy]
tree:
  .github/skills/deploy: skill
  .agents/skills/Deploy: skill
steps:
  - { type: /deploy, runs: .agents/skills/Deploy, rule: run-ambiguous }
  - { call: deploy, runs: nothing, listing: { deploy: .github/skills/deploy }, rule: run-ambiguous }
