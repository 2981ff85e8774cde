title: A link to a command hides the command's own name
client: copilot
exact: true
tree:
  .claude/commands/alias.md: { link: ship.md }
  .claude/commands/ship.md: command
steps:
  - { menu: { alias: .claude/commands/ship.md, ship: absent }, rule: link-once }
