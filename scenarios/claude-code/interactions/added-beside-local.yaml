title: An added directory's skill is named for it when the session moves there
client: claude-code
versions: ">=2.1.358"
launch: { add-dirs: [/tools] }
exact: true
others: [lint]
tree:
  .claude/skills/lint: { link: /tools/.claude/skills/lint }
  /tools/.claude/skills/lint: skill
steps:
  - { cd: /tools, listing: { "tools:lint": /tools/.claude/skills/lint }, rule: cd-keeps-old }
