title: Hidden folders are searched in other clients' folders, but not in its own
client: opencode
exact: true
tree:
  .claude/skills/.trash/old: skill
  .opencode/skills/.trash/older: skill
steps:
  - { listing: { old: .claude/skills/.trash/old, older: absent }, rule: scan-hidden }
