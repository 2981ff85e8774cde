title: The room that a label takes in the listing
client: claude-code
launch: { sdk-skills: [a, b], env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "150" } }
tree:
  .claude/skills/a: { skill: { name: a-label-of-some-thirty-letters } }
  .claude/skills/b: { skill: { description: "{{about}} {{pad 40}}" } }
steps: [{ runs: nothing }]
