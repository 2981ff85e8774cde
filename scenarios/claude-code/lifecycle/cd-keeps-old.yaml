title: After a move, the old folder's skills stay and keep their names
client: claude-code
exact: true
others: [deploy, lint]
tree:
  .claude/skills/deploy: skill
  .claude/skills/lint: skill
  /other: repository
  /other/.claude/skills/deploy: skill
steps:
  - cd: /other
  - { type: /lint, runs: .claude/skills/lint, rule: cd-keeps-old }
  - { type: /deploy, runs: .claude/skills/deploy, rule: cd-keeps-old }
