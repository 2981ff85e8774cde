title: A body that comes back after compaction has the output of its shell lines
client: claude-code
tree:
  .claude/skills/long: { body: "now !`echo one` {{pad 30000}} {{end}}" }
steps: [{ runs: nothing }, { type: /long }, { do: compact }, { call: long }]
