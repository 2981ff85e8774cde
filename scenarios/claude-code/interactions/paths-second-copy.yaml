title: A second skill with `paths` can be let in under a name that has been let in before
client: claude-code
versions: ">=2.1.309"
launch: { add-dirs: [/tools] }
exact: true
tree:
  .claude/skills/lint: { skill: { paths: "*.ts" } }
  /tools: folder
steps:
  - read: app.ts
  - change: { .claude/skills/lint: gone, /tools/.claude/skills/lint: { skill: { paths: "*.md" } } }
    do: reload
  - { read: notes.md, listing: { lint: .claude/skills/lint, "tools:lint": /tools/.claude/skills/lint }, rule: paths-gate }
