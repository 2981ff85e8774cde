title: A skill of an added directory that waited on paths has no name field with a colon
client: claude-code
launch: { add-dirs: [/tools] }
exact: true
tree:
  /tools/.claude/skills/lint: { skill: { name: "team:lint", paths: "*.ts" } }
  "/tools/.claude/skills/a:b": { skill: { paths: "*.ts" } }
steps:
  - read: app.ts
    menu: { lint: /tools/.claude/skills/lint, "team:lint": absent, "a:b": absent }
    rule: add-dir-name-colon
