title: The session's agent overrides the top-level permissions
client: opencode
exact: true
others: [two]
tree:
  opencode.json:
    json:
      permission: { skill: { one: deny } }
      agent: { build: { permission: { skill: { one: allow, two: deny } } }, plan: { tools: { skill: false } } }
  .opencode/skills/one: skill
  .opencode/skills/two: skill
steps:
  - { listing: { one: .opencode/skills/one, two: absent }, rule: permission-agent }
