title: Compaction has room for five long skills, the most recent first
client: claude-code
exact: true
others: ["s{1..6}", tiny]
tree:
  .claude/skills/s{1..6}: { body: "{{pad 19000}}" }
  .claude/skills/tiny: skill
steps:
  - type: /tiny
  - type: /s1
  - type: /s2
  - type: /s3
  - type: /s4
  - type: /s5
  - type: /s6
  - type: /s1
  - do: compact
    context:
      - .claude/skills/s1
      - .claude/skills/s6
      - .claude/skills/s5
      - .claude/skills/s4
      - .claude/skills/s3
      - .claude/skills/tiny
    rule: life-compaction-total
