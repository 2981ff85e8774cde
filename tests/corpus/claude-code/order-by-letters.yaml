title: The order of names with accents, digits and marks, as a budget shows it
client: claude-code
launch: { sdk-skills: [ez, éa, f, "9", _x, -y, Eb], env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "430" } }
tree:
  .claude/skills/ez: { skill: { description: "{{about}} {{pad 60}}" } }
  .claude/skills/éa: { skill: { description: "{{about}} {{pad 60}}" } }
  .claude/skills/f: { skill: { description: "{{about}} {{pad 60}}" } }
  .claude/skills/9: { skill: { description: "{{about}} {{pad 60}}" } }
  .claude/skills/_x: { skill: { description: "{{about}} {{pad 60}}" } }
  .claude/skills/-y: { skill: { description: "{{about}} {{pad 60}}" } }
  .claude/skills/Eb: { skill: { description: "{{about}} {{pad 60}}" } }
steps: [{ runs: nothing }]
