title: In bare mode with an added directory, a move brings the new folder's instructions
client: claude-code
versions: ">=2.1.309"
launch: { bare: true, add-dirs: [/tools] }
exact: true
others: [control]
tree:
  CLAUDE.md: instructions
  web/CLAUDE.md: instructions
  /tools/.claude/skills/control: skill
steps:
  - { type: /control, runs: /tools/.claude/skills/control, rule: mode-bare }
  - { cd: web, instructions: web/CLAUDE.md, rule: memory-bare-cd }
