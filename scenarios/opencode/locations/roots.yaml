title: Skills load from three folders in the project and three at home
client: opencode
exact: true
tree:
  .opencode/skills/one: skill
  .claude/skills/two: skill
  .agents/skills/three: skill
  ~/.config/opencode/skills/four: skill
  ~/.claude/skills/five: skill
  ~/.agents/skills/six: skill
steps:
  - { listing: { one: .opencode/skills/one, two: .claude/skills/two, three: .agents/skills/three }, rule: loc-project }
  - menu: { four: ~/.config/opencode/skills/four, five: ~/.claude/skills/five, six: ~/.agents/skills/six }
    rule: loc-user
