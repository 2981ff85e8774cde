title: The singular folder name and ~/.opencode work too
client: opencode
exact: true
others: [five]
tree:
  .opencode/skill/one: skill
  ~/.config/opencode/skill/two: skill
  .agents/skill/three: skill
  ~/.opencode/skills/four: skill
  ~/.opencode/skills/five: skill
  ~/.opencode/opencode.json: { json: { permission: { skill: { five: deny } } } }
steps:
  - { listing: { one: .opencode/skill/one, two: ~/.config/opencode/skill/two, three: absent }, rule: loc-singular }
  - { listing: { four: ~/.opencode/skills/four, five: absent }, rule: loc-home-opencode }
