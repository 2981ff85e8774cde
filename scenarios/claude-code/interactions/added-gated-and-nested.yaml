title: A skill that its `paths` let in is still one skill when its folder is touched
client: claude-code
launch: { add-dirs: [api] }
exact: true
tree:
  api/.claude/skills/deploy: { skill: { paths: "*.ts" } }
steps:
  - read: app.ts
  - read: api/notes.md
    listing: { deploy: api/.claude/skills/deploy, "api:deploy": absent }
    rule: add-dir-also-nested
