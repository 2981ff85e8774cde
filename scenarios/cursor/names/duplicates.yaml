title: Of the project's copy and the user's, either may run
client: cursor
exact: true
others: [deploy]
tree:
  .cursor/skills/deploy: skill
  ~/.claude/skills/deploy: skill
steps:
  - { type: /deploy, runs: { any: [.cursor/skills/deploy, ~/.claude/skills/deploy] }, rule: name-duplicates }
