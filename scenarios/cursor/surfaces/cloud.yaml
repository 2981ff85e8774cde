title: A cloud agent has the project's skills alone
client: cursor
launch: { surface: cloud }
exact: true
tree:
  .cursor/skills/team: skill
  ~/.cursor/skills/mine: skill
steps:
  - { listing: { team: .cursor/skills/team, mine: absent }, rule: cloud-no-personal }
