title: OpenCode does not start with invalid settings
client: opencode
exact: true
tree:
  opencode.json: { json: { skill: { unknown: true } } }
  .opencode/skills/one: skill
steps:
  - { menu: { one: .opencode/skills/one }, rule: settings-invalid }
  - { change: { opencode.json: "{" }, do: restart, menu: { one: absent }, rule: settings-invalid }
  - { change: { opencode.json: { json: { skills: { paths: extra } } } }, do: restart, menu: { one: absent }, rule: settings-invalid }
