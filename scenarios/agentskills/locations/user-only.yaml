title: The user's skills load in a project that has no skills directory
client: agentskills
exact: true
controls: [mine]
tree:
  ~/.agents/skills/mine: skill
steps:
  - { listing: { mine: ~/.agents/skills/mine }, rule: loc-user }
