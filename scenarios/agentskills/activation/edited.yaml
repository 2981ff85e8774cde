title: After an edit, the old body or the new one may be sent
client: agentskills
exact: true
controls: [control, deploy]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: skill
steps:
  - change: { .agents/skills/deploy: skill }
    call: deploy
    runs: { any: [.agents/skills/deploy, .agents/skills/deploy@2] }
    rule: invoke-edited-body
