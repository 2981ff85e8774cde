title: An added directory's instructions load with a variable
client: claude-code
launch:
  add-dirs: [/side]
  setting-sources: [user, project]
  env: { CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: "1" }
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  /side/CLAUDE.md: instructions
  /side/.claude/CLAUDE.md: instructions
  /side/CLAUDE.local.md: instructions
steps:
  - { instructions: [/side/CLAUDE.md, /side/.claude/CLAUDE.md], rule: memory-added }
