title: An opened subfolder may or may not have the repository's skills
client: cursor
cwd: web
exact: true
controls: [control]
tree:
  web/.cursor/skills/control: skill
  .cursor/skills/top: skill
steps:
  - { listing: { top: { any: [.cursor/skills/top, absent] } }, rule: loc-subfolder }
