title: A name that the model calls selects the skill with the same letter case
client: agentskills
exact: true
controls: [deploy]
others: [Deploy, DEPLOY]
tree:
  .agents/skills/deploy: skill
  .agents/skills/other: { skill: { name: Deploy } }
  .agents/skills/a-other: { skill: { name: DEPLOY } }
steps:
  - { call: deploy, runs: .agents/skills/deploy, rule: invoke-listed-name }
  - { call: Deploy, runs: .agents/skills/other, rule: invoke-listed-name }
