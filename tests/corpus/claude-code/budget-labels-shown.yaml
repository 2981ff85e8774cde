title: Only a label that leads to its skill takes room, and it does so with no description too
client: claude-code
launch: { sdk-skills: [a, b, c, d, e], env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "104" } }
tree:
  .claude/skills/a: { skill: { name: a-long-label, description: "{{about}} {{pad 200}}" } }
  .claude/skills/b: { skill: { name: a-long-label } }
  .claude/skills/c: { skill: { name: help } }
  .claude/skills/d: { skill: { name: two words } }
  .claude/skills/e: skill
steps: [{ runs: nothing }]
