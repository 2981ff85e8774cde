title: An added directory's skill that was touched is read again, even if it now has paths
client: claude-code
versions: ">=2.1.358"
launch: { add-dirs: [api] }
exact: true
tree:
  api/.claude/skills/lint: skill
steps:
  - read: api/app.ts
  - change: { api/.claude/skills/lint: { skill: { paths: "*.go" } } }
    do: reload
    menu: { lint: api/.claude/skills/lint@2 }
    rule: live-reload-gated
