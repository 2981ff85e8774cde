title: A skill that is added in mid-session may or may not show
client: cursor
exact: true
controls: [control]
others: [old]
tree:
  .cursor/skills/control: skill
  .cursor/skills/old: skill
steps:
  - change: { .cursor/skills/new: skill }
    listing: { new: { any: [.cursor/skills/new, absent] } }
    rule: life-changes
