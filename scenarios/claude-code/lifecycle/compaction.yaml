title: Compaction keeps the start of each skill that ran
client: claude-code
exact: true
others: [long, unused, whole]
tree:
  # A token is about four characters.
  .claude/skills/whole: { body: "{{pad 19500}} {{end}}" }
  .claude/skills/long: { body: "{{pad 20100}} {{end}}" }
  .claude/skills/unused: skill
steps:
  - type: /whole
  - call: long
  - do: compact
    context: [.claude/skills/whole, .claude/skills/long (cut)]
    rule: [life-compaction, life-compaction-each]
