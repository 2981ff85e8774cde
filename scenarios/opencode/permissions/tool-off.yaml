title: With the skill tool off, the model has no skills
client: opencode
exact: true
tree:
  opencode.json: { json: { tools: { skill: false } } }
  .agents/skills/deploy: skill
steps:
  - call: deploy
    runs: nothing
    menu: { deploy: .agents/skills/deploy }
    listing: { deploy: absent }
    rule: permission-tool-off
