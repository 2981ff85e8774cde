title: Bodies on both sides of the size at which compaction cuts
client: claude-code
tree:
  .claude/skills/a: { body: "{{pad 19890}} {{end}}" }
  .claude/skills/b: { body: "{{pad 19910}} {{end}}" }
  .claude/skills/c: { body: "{{pad 19920}} {{end}}" }
  .claude/skills/d: { body: "{{pad 19940}} {{end}}" }
  .claude/skills/e: { body: "{{pad 6000}} @notes.md {{pad 20000}} {{end}}" }
steps: [{ runs: nothing }, { type: /a }, { type: /b }, { type: /c }, { type: /d }, { type: /e }, { do: compact }, { call: a }, { call: d }]
