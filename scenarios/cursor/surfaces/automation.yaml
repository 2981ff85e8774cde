title: An automation has no personal skills, even synced ones
client: cursor
launch: { surface: routine, sync-skills: true }
exact: true
tree:
  .cursor/skills/team: skill
  ~/.cursor/skills/mine: skill
steps:
  - { listing: { team: .cursor/skills/team, mine: absent }, rule: automation-no-personal }
