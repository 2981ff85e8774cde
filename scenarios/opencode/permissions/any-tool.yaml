title: A permission for every tool applies to skills
client: opencode
exact: true
others: [two]
tree:
  opencode.json: { json: { permission: { "*": deny, skill: { one: allow } } } }
  .opencode/skills/one: skill
  .opencode/skills/two: skill
steps:
  - { listing: { one: .opencode/skills/one, two: absent }, rule: permission-any-tool }
