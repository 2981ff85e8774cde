title: Skills load from `.agents/skills` in the project and in the home directory
client: agentskills
exact: true
controls: [team, mine]
tree:
  .agents/skills/team: skill
  ~/.agents/skills/mine: skill
steps:
  - { listing: { team: .agents/skills/team }, rule: loc-project }
  - { listing: { mine: ~/.agents/skills/mine }, rule: loc-user }
