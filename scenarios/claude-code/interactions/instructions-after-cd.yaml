title: Moving the session adds the new folder's CLAUDE.md
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  CLAUDE.md: instructions
  api/CLAUDE.md: instructions
steps:
  - { cd: api, instructions: [CLAUDE.md, api/CLAUDE.md], rule: memory-after-cd }
