title: A use in the session adds to those before it
client: claude-code
launch: { sdk-skills: [a, b, c], env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "150" } }
tree:
  .claude/skills/a: { skill: { description: "{{about}} {{pad 90}}" } }
  .claude/skills/b: { skill: { description: "{{about}} {{pad 90}}" } }
  .claude/skills/c: { skill: { description: "{{about}} {{pad 90}}" } }
  ~/.claude.json: |
    {"skillUsage": {"a": {"usageCount": 1, "lastUsedAt": {{days-ago 1}} },
    "b": {"usageCount": 5, "lastUsedAt": {{days-ago 1}} }, "c": {"usageCount": 5, "lastUsedAt": {{days-ago 9}} } } }
steps: [{ runs: nothing }, { type: /c }, { do: clear }]
