title: A command's frontmatter renames it
client: copilot
exact: true
tree:
  .claude/commands/ship.md: { skill: { name: release } }
steps:
  - menu: { ship: .claude/commands/ship.md, release: absent }
    actual: { menu: { ship: absent, release: .claude/commands/ship.md } }
    rule: name-command
