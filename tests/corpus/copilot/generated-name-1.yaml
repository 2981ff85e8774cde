title: A generated session
client: copilot
tree:
  .claude/commands/github-pr-media.MD: command
steps:
- { runs: nothing }
