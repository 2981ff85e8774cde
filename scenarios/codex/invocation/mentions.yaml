title: A mention runs its skill from anywhere in a message
client: codex
exact: true
others: [deploy, deploy.prod, lint, path]
tree:
  .agents/skills/deploy: skill
  .agents/skills/deploy.prod: skill
  .agents/skills/lint: skill
  .agents/skills/path: skill
steps:
  - { type: first $lint and then $deploy, runs: [.agents/skills/deploy, .agents/skills/lint], rule: run-mention }
  - { type: /deploy, runs: nothing, rule: run-mention }
  - { type: $deploy.prod, runs: .agents/skills/deploy, rule: run-name-characters }
  - { type: $path, runs: nothing, rule: run-variables }
