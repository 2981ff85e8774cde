title: A plugin's commands get their descriptions folder by folder
client: claude-code
launch: { plugin-dirs: [/p], sdk-skills: ["p:a:c", "p:b", "p:z", "p:m:d"], env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "85" } }
tree:
  /p/commands/a/c.md: command
  /p/commands/b.md: command
  /p/commands/m/d.md: command
  /p/commands/z.md: command
steps: [{ runs: nothing }]
