title: Of the project's copy and the user's, either may win
client: opencode
exact: true
others: [deploy]
tree:
  .opencode/skills/deploy: skill
  ~/.claude/skills/deploy: skill
steps:
  - { call: deploy, runs: { any: [.opencode/skills/deploy, ~/.claude/skills/deploy] }, rule: name-any-winner }
