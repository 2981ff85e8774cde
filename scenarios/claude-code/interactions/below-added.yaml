title: A skill from below an added directory gives way as that directory's own do
client: claude-code
launch: { add-dirs: [/tools, api] }
exact: true
others: [lint, check]
tree:
  .claude/skills/check: { skill: { name: lint } }
  api/more/.claude/skills/lint: skill
  /tools/more/.claude/skills/lint: skill
steps:
  - { read: api/more/app.ts, listing: { lint: absent, "api/more:lint": api/more/.claude/skills/lint }, rule: add-dir-name-field }
  - { cd: /tools/more, listing: { "tools/more:lint": /tools/more/.claude/skills/lint }, rule: add-dir-name-field }
