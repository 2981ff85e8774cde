title: A name that the user types is matched exactly
client: agentskills
exact: true
controls: [control, pre-deploy, deploy-prod, deploy, a-deploy, review]
tree:
  .agents/skills/control: skill
  .agents/skills/pre-deploy: skill
  .agents/skills/deploy-prod: skill
  .agents/skills/deploy: skill
  .agents/skills/a-deploy: skill
  .agents/skills/review: skill
steps:
  - { type: /deploy, runs: .agents/skills/deploy, rule: invoke-exact-name }
  - { type: /deploy-prod, runs: .agents/skills/deploy-prod, rule: invoke-exact-name }
  - { type: /pre-deploy, runs: .agents/skills/pre-deploy, rule: invoke-exact-name }
  - { type: /rev, runs: nothing, rule: invoke-exact-name }
  - { type: /review-all, runs: nothing, rule: invoke-exact-name }
  - { type: /unknown, runs: nothing, rule: invoke-exact-name }
