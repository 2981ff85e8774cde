title: The folder that the session has moved to is watched
client: claude-code
exact: true
others: [lint]
tree:
  /next/.claude/skills/lint: skill
steps:
  - cd: /next
  - { change: { /next/.claude/skills/deploy: skill }, listing: { deploy: /next/.claude/skills/deploy }, rule: live-after-cd }
