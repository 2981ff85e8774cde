title: A call after compaction gets the earlier text back
client: claude-code
exact: true
others: [long, short]
tree:
  .claude/skills/long: { body: "{{pad 30000}} {{end}}" }
  .claude/skills/short: skill
steps:
  - call: long
  - call: short
  - do: compact
  - change: { .claude/skills/long: skill }
    do: reload
  - { call: long, args: now, runs: .claude/skills/long, rule: life-call-restores }
  - { call: long, runs: .claude/skills/long@2, rule: life-call-restores }
  - { call: short, runs: already-loaded, rule: life-call-restores }
