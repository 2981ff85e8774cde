title: A reload does not read the user's settings again
client: opencode
exact: true
tree:
  ~/.config/opencode/opencode.json: { json: {} }
  .opencode/skills/one: skill
steps:
  - change: { ~/.config/opencode/opencode.json: { json: { permission: { skill: deny } } } }
    do: reload
    listing: { one: .opencode/skills/one }
    rule: settings-user-cached
