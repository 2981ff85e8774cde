title: A file in the place of a skills directory does not affect the other scope
client: agentskills
exact: true
controls: [mine]
tree:
  .agents/skills: text
  ~/.agents/skills/mine: skill
steps:
  - { listing: { mine: ~/.agents/skills/mine }, rule: scan-isolation }
