title: Patterns start at the working directory, and nothing outside it matches
client: claude-code
cwd: web
launch: { add-dirs: [/side] }
exact: true
tree:
  .claude/skills/anywhere: { skill: { paths: "**/*.ts" } }
  .claude/skills/from-root: { skill: { paths: "web/src/*.ts" } }
  .claude/skills/from-here: { skill: { paths: "src/*.ts" } }
  /side/util.ts: ""
  api/app.ts: ""
  web/src/app.ts: ""
steps:
  - { read: /side/util.ts, listing: { anywhere: absent }, rule: paths-inside-only }
  - { read: api/app.ts, listing: { anywhere: absent }, rule: paths-inside-only }
  - read: web/src/app.ts
    listing: { anywhere: .claude/skills/anywhere, from-root: absent, from-here: .claude/skills/from-here }
    rule: paths-inside-only
