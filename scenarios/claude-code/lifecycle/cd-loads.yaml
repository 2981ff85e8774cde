title: Moving the session brings the new folder's skills
client: claude-code
exact: true
tree:
  /other: repository
  /other/.claude/skills/migrate: skill
steps:
  - { cd: /other, listing: { migrate: /other/.claude/skills/migrate }, rule: cd-loads }
  - { type: /migrate, runs: /other/.claude/skills/migrate, rule: cd-loads }
