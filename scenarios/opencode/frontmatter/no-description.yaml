title: A skill with no description
client: opencode
exact: true
controls: [control]
others: [deploy]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: { skill: { description: ~ } }
steps:
  - call: deploy
    runs: nothing
    listing: { deploy: absent }
    actual: { runs: .agents/skills/deploy }
    rule: fm-description-required
