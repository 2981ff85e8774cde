title: A skill that its paths let in is read again only from its own file
client: claude-code
versions: ">=2.1.358"
exact: true
tree:
  .claude/skills/lint: { skill: { paths: "*.ts" } }
steps:
  - read: app.ts
  - change: { .claude/skills/lint: gone, ~/.claude/skills/lint: { skill: { paths: "*.ts" } } }
    do: reload
    menu: { lint: .claude/skills/lint }
    rule: live-reload-gated
