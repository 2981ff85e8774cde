title: Custom prompts are documented, and gone
client: codex
exact: true
controls: [control]
others: ["prompts:ship"]
tree:
  ~/.agents/skills/control: skill
  ~/.codex/prompts/ship.md: "{{body}} to $1, given $ARGUMENTS"
steps:
  - type: /prompts:ship staging now
    runs: ~/.codex/prompts/ship.md
    text: to staging, given staging now
    actual: { runs: nothing, text: nothing }
    rule: prompts
