title: A skills directory that is a symlink is followed
client: agentskills
exact: true
controls: [team]
tree:
  .agents/skills/team: skill
  /dotfiles/agent/mine: skill
  ~/.agents/skills: { link: /dotfiles/agent }
steps:
  - { listing: { mine: /dotfiles/agent/mine }, rule: scan-links }
