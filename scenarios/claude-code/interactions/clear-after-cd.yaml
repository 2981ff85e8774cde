title: Clearing keeps the skills of the folder that the session has moved to
client: claude-code
exact: true
others: [lint]
tree:
  /first/.claude/skills/lint: skill
  /second/.claude/skills/deploy: skill
steps:
  - cd: /first
  - cd: /second
  - { do: clear, listing: { deploy: /second/.claude/skills/deploy, lint: absent }, rule: life-clear-after-cd }
