title: A skill is listed once if the working directory is the home directory
client: agentskills
exact: true
controls: [mine]
cwd: "~"
tree:
  ~/.agents/skills/mine: skill
steps:
  - { listing: { mine: ~/.agents/skills/mine }, rule: rank-one-copy }
