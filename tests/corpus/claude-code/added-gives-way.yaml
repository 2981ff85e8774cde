title: An added directory's skills that give way by their name and by their label
client: claude-code
launch: { add-dirs: [/tools], sdk-skills: [a, b, "tools:vet", "tools:c"], env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "2000" } }
tree:
  .claude/skills/a: { skill: { name: vet } }
  .claude/skills/b: { skill: { name: check } }
  /tools/.claude/skills/vet: { skill: { description: "{{about}} {{pad 1400}}" } }
  /tools/.claude/skills/c: { skill: { name: check, description: "{{about}} {{pad 1400}}" } }
steps: [{ runs: nothing }]
