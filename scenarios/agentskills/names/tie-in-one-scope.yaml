title: Of two skills with one name in one scope, exactly one is listed
client: agentskills
exact: true
controls: [control]
others: [ship]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: skill
  .agents/skills/ship: { skill: { name: deploy } }
steps:
  - { listing: { deploy: { any: [.agents/skills/deploy, .agents/skills/ship] } }, rule: [rank-in-one-scope, rank-one-copy] }
