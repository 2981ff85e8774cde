title: Settings are merged, and a pattern keeps its first place
client: opencode
cwd: web
exact: true
others: [four]
tree:
  ~/.config/opencode/opencode.json: { json: { permission: { skill: { one: deny, two: allow, t*: allow, four: deny } } } }
  opencode.json: { json: { permission: { skill: { one: deny, two: deny } } } }
  web/opencode.json: { json: { permission: { skill: { one: allow } } } }
  .agents/skills/one: skill
  .agents/skills/two: skill
  .agents/skills/four: skill
steps:
  - { listing: { one: .agents/skills/one, two: .agents/skills/two, four: absent }, rule: settings-merged }
