title: A skill with a space in its name runs afresh after compaction
client: claude-code
tree:
  .claude/skills/a b: { body: "$ARGUMENTS {{pad 30000}} {{end}}" }
steps: [{ runs: nothing }, { call: a b }, { do: compact }, { call: a b, args: again }]
