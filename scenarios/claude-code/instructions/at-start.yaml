title: Instruction files load from every folder above, where skills stop at the repository
client: claude-code
cwd: /work/app/web
launch: { add-dirs: [/side] }
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  /etc/claude-code/CLAUDE.md: instructions
  ~/.claude/CLAUDE.md: instructions
  /work/CLAUDE.md: instructions
  /work/.claude/skills/outer: skill
  /work/app: repository
  /work/app/.claude/CLAUDE.md: instructions
  /work/app/web/CLAUDE.local.md: instructions
  /work/app/web/src/CLAUDE.md: instructions
  /side/CLAUDE.md: instructions
steps:
  - instructions:
      - /etc/claude-code/CLAUDE.md
      - ~/.claude/CLAUDE.md
      - /work/CLAUDE.md
      - /work/app/.claude/CLAUDE.md
      - /work/app/web/CLAUDE.local.md
    listing: { outer: absent }
    rule: [memory-files, memory-above-repository, memory-added]
