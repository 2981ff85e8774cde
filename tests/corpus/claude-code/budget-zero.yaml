title: A budget of nothing in the variable
client: claude-code
launch: { env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "0" } }
tree:
  .claude/skills/lint: skill
steps: [{ runs: nothing }]
