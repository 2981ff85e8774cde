title: Lists of patterns, with commas, negation and patterns that gate nothing
client: claude-code
exact: true
tree:
  .claude/skills/commas: { skill: { paths: "docs/*.md , src/*.{js,ts}" } }
  .claude/skills/inner: { skill: { paths: [[src/*.ts], 3] } }
  .claude/skills/except: { skill: { paths: [src/*.ts, "!src/app.ts"] } }
  .claude/skills/too-late: { skill: { paths: [src/**, "!src/app.ts"] } }
  .claude/skills/all: { skill: { paths: "**" } }
  .claude/skills/empty: { skill: { paths: " , " } }
  .claude/skills/mixed: { skill: { paths: ["**", docs/*.md] } }
  src/app.ts: ""
  src/util.ts: ""
steps:
  - { listing: { all: .claude/skills/all, empty: .claude/skills/empty, mixed: absent }, rule: paths-everything }
  - read: src/app.ts
    listing: { commas: .claude/skills/commas, inner: .claude/skills/inner, mixed: .claude/skills/mixed }
    rule: [paths-gate, paths-braces]
  - { listing: { except: absent, too-late: .claude/skills/too-late }, rule: paths-folder-anywhere }
  - { read: src/util.ts, listing: { except: .claude/skills/except }, rule: paths-gate }
