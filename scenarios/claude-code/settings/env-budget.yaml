title: The env block raises the budget
client: claude-code
exact: true
others: ["s{1..29}"]
tree:
  .claude/skills/s{1..30}: { skill: { description: "{{about}} {{pad 1000}}" } }
  ~/.claude/settings.json: { json: { env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "60000" } } }
steps:
  - listing: { s30: .claude/skills/s30 }
    says: { s30: "{{about}} {{pad 1000}}" }
    rule: settings-env
