title: The bundled skills take as much of the budget at a terminal
client: claude-code
versions: ">=2.1.358"
launch: { terminal: true, env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "7488" } }
exact: true
tree:
  .claude/skills/a: { skill: { description: "{{about}} {{pad 1080}}" } }
  ~/.claude.json: '{"skillUsage": {"security-review": {"usageCount": 5, "lastUsedAt": {{days-ago 1}} } } }'
steps:
  - { listing: { a: .claude/skills/a }, rule: list-overflow }
