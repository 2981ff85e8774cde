title: Five bodies of the greatest size that is not cut fill the room after compaction exactly
client: claude-code
tree:
  .claude/skills/a: { body: "{{pad 19918}} {{end}}" }
  .claude/skills/b: { body: "{{pad 19918}} {{end}}" }
  .claude/skills/c: { body: "{{pad 19918}} {{end}}" }
  .claude/skills/d: { body: "{{pad 19918}} {{end}}" }
  .claude/skills/e: { body: "{{pad 19918}} {{end}}" }
steps: [{ runs: nothing }, { type: /a }, { type: /b }, { type: /c }, { type: /d }, { type: /e }, { do: compact }, { call: a }]
