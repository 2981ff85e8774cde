title: Skills load from two folders at home and two in the workspace
client: gemini
exact: true
tree:
  ~/.gemini/skills/one: skill
  ~/.agents/skills/two: skill
  .gemini/skills/three: skill
  .agents/skills/four: skill
  .claude/skills/five: skill
  ~/.claude/skills/six: skill
steps:
  - { listing: { one: ~/.gemini/skills/one, two: ~/.agents/skills/two }, rule: loc-user }
  - { menu: { three: .gemini/skills/three, four: .agents/skills/four }, rule: loc-workspace }
  - { listing: { five: absent, six: absent }, rule: loc-no-claude-dir }
