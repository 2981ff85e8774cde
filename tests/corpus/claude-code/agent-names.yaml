title: Subagents whose names start with a hyphen or hold a colon
client: claude-code
tree:
  .claude/agents/a.md: { skill: { name: -scout } }
  .claude/agents/b.md: { skill: { name: "team:scout" } }
  .claude/agents/c.md: { skill: { name: scout-two } }
steps: [{ runs: nothing }]
