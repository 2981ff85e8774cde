title: After a move, a skill beside the start folder is named for the added directory above both
client: claude-code
versions: ">=2.1.309"
cwd: web
launch: { add-dirs: [/repo] }
exact: true
others: [lint]
tree:
  web/.claude/skills/lint: skill
  api/.claude/skills/lint: skill
steps:
  - { cd: api, listing: { "repo/api:lint": api/.claude/skills/lint }, rule: cd-keeps-old }
