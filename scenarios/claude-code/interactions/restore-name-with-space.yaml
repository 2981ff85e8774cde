title: After compaction, a call of a skill with a space in its name gets the current text
client: claude-code
versions: ">=2.1.358"
exact: true
others: ["long one"]
tree:
  .claude/skills/long one: { body: "{{pad 30000}} {{end}}" }
steps:
  - call: long one
  - do: compact
  - change: { .claude/skills/long one: skill }
    do: reload
  - { call: long one, runs: .claude/skills/long one@2, rule: life-call-restores-space }
