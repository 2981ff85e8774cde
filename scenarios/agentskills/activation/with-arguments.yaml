title: The user may type text after a skill's name
client: agentskills
exact: true
controls: [control, deploy]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: skill
steps:
  - { type: /deploy to staging, runs: .agents/skills/deploy, rule: invoke-typed }
  - { type: the control panel is slow, runs: nothing, rule: invoke-typed }
