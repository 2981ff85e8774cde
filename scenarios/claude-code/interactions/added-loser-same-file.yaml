title: A renamed skill goes once a nested link leads to it
client: claude-code
launch: { add-dirs: [/tools] }
exact: true
others: [deploy, "tools:deploy"]
tree:
  .claude/skills/deploy: skill
  /tools/.claude/skills/deploy: skill
  web/.claude/skills/deploy: { link: /tools/.claude/skills/deploy }
steps:
  - read: web/app.ts
    menu: { "tools:deploy": absent, "web:deploy": /tools/.claude/skills/deploy }
    rule: add-dir-loser-same-file
