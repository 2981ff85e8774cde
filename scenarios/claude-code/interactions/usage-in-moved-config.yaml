title: The record of use moves with the config folder
client: claude-code
versions: ">=2.1.358"
launch:
  sdk-skills: [a, b]
  env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "108", CLAUDE_CONFIG_DIR: "{{root}}/config" }
exact: true
tree:
  .claude/skills/a: { skill: { description: "{{about}} {{pad 80}}" } }
  .claude/skills/b: { skill: { description: "{{about}} {{pad 80}}" } }
  /config/.claude.json: '{"skillUsage": {"b": {"usageCount": 5, "lastUsedAt": {{days-ago 1}} } } }'
steps:
  - { listing: { a: name-only, b: .claude/skills/b }, rule: list-overflow-usage }
