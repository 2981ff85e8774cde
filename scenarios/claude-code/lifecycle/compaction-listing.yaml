title: The listing is sent again after compaction
client: claude-code
exact: true
tree:
  .claude/skills/lint: skill
steps:
  - { do: compact, listing: { lint: .claude/skills/lint }, rule: life-relist }
