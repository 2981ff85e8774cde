title: A name that breaks the rules for names
client: opencode
takes: parsing
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/folder: { skill: { name: other } }
  .agents/skills/Upper_Case: skill
steps:
  - listing: { folder: absent, other: absent, Upper_Case: absent }
    actual: { listing: { other: .agents/skills/folder, Upper_Case: .agents/skills/Upper_Case } }
    rule: name-valid
