title: A project's skills load outside a git repository, and without a user's directory
client: agentskills
exact: true
controls: [team]
no-git: true
tree:
  .agents/skills/team: skill
steps:
  - { listing: { team: .agents/skills/team }, rule: loc-project }
