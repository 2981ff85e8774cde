title: A directory that is added in mid-session brings its instructions too
client: claude-code
versions: ">=2.1.257"
launch: { env: { CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: "1" } }
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  /tools/CLAUDE.md: instructions
steps:
  - { add-dir: /tools, instructions: /tools/CLAUDE.md, rule: memory-added }
