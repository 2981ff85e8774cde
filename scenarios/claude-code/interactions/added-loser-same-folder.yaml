title: A renamed skill stays if a nested link leads only to its file
client: claude-code
launch: { add-dirs: [/tools] }
exact: true
others: [deploy, lint, "web:deploy", "web:lint"]
tree:
  .claude/skills/lint: skill
  /tools/.claude/skills/lint: skill
  web/.claude/skills/lint/SKILL.md: { link: /tools/.claude/skills/lint/SKILL.md }
steps:
  - { read: web/app.ts, menu: { "tools:lint": /tools/.claude/skills/lint }, rule: add-dir-loser-same-folder }
