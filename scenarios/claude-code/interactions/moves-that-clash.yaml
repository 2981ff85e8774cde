title: Of two folders that the session has moved to, the first by its path has a name
client: claude-code
versions: ">=2.1.257"
exact: true
tree:
  /a/.claude/skills/lint: skill
  /m/.claude/skills/lint: skill
  /z/.claude/skills/lint: skill
steps:
  - cd: /m
  - cd: /z
  - { type: /lint, runs: /m/.claude/skills/lint, rule: cd-keeps-old }
  - { cd: /a, listing: { lint: /a/.claude/skills/lint }, rule: cd-keeps-old }
