title: Renamed skills get their descriptions in the order of their directories
client: claude-code
launch: { add-dirs: [/z, /m], sdk-skills: ["z:b", "m:a"], env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "200" } }
tree:
  .claude/skills/a: skill
  .claude/skills/b: skill
  /z/.claude/skills/b: skill
  /m/.claude/skills/a: skill
steps: [{ runs: nothing }]
