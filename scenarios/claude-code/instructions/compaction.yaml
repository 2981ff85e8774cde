title: An edit to an instruction file is unseen until compaction
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  CLAUDE.md: instructions
steps:
  - { change: { CLAUDE.md: instructions }, do: reload, instructions: CLAUDE.md, rule: memory-files }
  - { do: compact, instructions: CLAUDE.md@2, rule: memory-files }
