title: A name that the model calls is matched exactly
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
  - { call: deploy, runs: .agents/skills/deploy, rule: invoke-exact-name }
  - { call: deploy-prod, runs: .agents/skills/deploy-prod, rule: invoke-exact-name }
  - { call: pre-deploy, runs: .agents/skills/pre-deploy, rule: invoke-exact-name }
  - { call: rev, runs: nothing, rule: invoke-exact-name }
  - { call: review-all, runs: nothing, rule: invoke-exact-name }
  - { call: unknown, runs: nothing, rule: invoke-exact-name }
