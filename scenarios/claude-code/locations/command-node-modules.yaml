title: Installed packages among the commands are passed over
client: claude-code
exact: true
tree:
  .claude/commands/tools/lint.md: command
  .claude/commands/node_modules/left/readme.md: command
  .claude/commands/tools/node_modules/history.md: command
steps:
  - listing:
      tools:lint: .claude/commands/tools/lint.md
      node_modules:left:readme: absent
      tools:node_modules:history: absent
    rule: command-node-modules
