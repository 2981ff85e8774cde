title: After `/cd`, a skill at the filesystem root is named for the working directory
client: claude-code
versions: ">=2.1.358"
launch: { add-dirs: [/b/tools] }
exact: true
tree:
  ~/.claude/skills/lint: skill
  /.claude/skills/lint: skill
  /b/tools/notes.md: text
steps:
  - cd: /b/tools
    listing: { lint: ~/.claude/skills/lint, "tools:lint": /.claude/skills/lint }
    rule: nested-at-filesystem-root
