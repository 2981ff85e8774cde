title: A generated session
client: claude-code
tree:
  .claude/commands/deploy.md: "---\r\n---\r\n{{body}}\r\ncosts $1.00 or $1\r\n${CLAUDE_PLUGIN_ROOT} ${CLAUDE_PLUGIN_DATA}"
steps:
- { runs: nothing }
- type: /deploy /lint now
