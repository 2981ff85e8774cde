title: Rows of typed skills of which one forks or is refused
client: claude-code
launch: { terminal: true }
tree:
  .claude/skills/a: { body: "!`touch made`" }
  .claude/skills/b: skill
steps: [{ runs: nothing }, { type: /a /b now }, { type: /b /a now }]
