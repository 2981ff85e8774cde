title: A name that the user types selects the skill with the same letter case
client: agentskills
exact: true
controls: [deploy]
others: [Deploy, DEPLOY]
tree:
  .agents/skills/deploy: skill
  .agents/skills/other: { skill: { name: Deploy } }
  .agents/skills/a-other: { skill: { name: DEPLOY } }
steps:
  - { type: /deploy, runs: .agents/skills/deploy, rule: invoke-listed-name }
  - { type: /Deploy, runs: .agents/skills/other, rule: invoke-listed-name }
