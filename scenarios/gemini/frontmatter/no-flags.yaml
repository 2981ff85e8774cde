title: Other clients' flags hide nothing
client: gemini
exact: true
tree:
  .gemini/skills/deploy: { skill: { disable-model-invocation: true, user-invocable: false, paths: "*.ts" } }
steps:
  - { type: /deploy, runs: .gemini/skills/deploy, listing: { deploy: .gemini/skills/deploy }, rule: fm-no-flags }
