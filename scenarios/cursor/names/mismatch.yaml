title: A name that is not the folder's has no stated outcome
client: cursor
takes: parsing
exact: true
controls: [control]
tree:
  .cursor/skills/control: skill
  .cursor/skills/folder: { skill: { name: other } }
steps:
  - listing: { folder: { any: [.cursor/skills/folder, absent] }, other: { any: [.cursor/skills/folder, absent] } }
    rule: name-mismatch
