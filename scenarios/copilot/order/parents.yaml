title: A parent's .github beats the working directory's own .agents
client: copilot
cwd: web
exact: true
others: [deploy]
tree:
  .github/skills/deploy: skill
  web/.agents/skills/deploy: skill
steps:
  - type: /deploy
    runs: web/.agents/skills/deploy
    actual: { runs: .github/skills/deploy }
    rule: order-local-first
