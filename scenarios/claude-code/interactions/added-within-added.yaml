title: Adding a folder of an added directory brings nothing, unless it is below the working directory
client: claude-code
launch: { add-dirs: [/tools, api] }
exact: true
tree:
  /tools/more/.claude/skills/lint: skill
  api/more/.claude/skills/deploy: skill
steps:
  - { add-dir: /tools/more, listing: { lint: absent }, rule: add-dir-within-added }
  - { add-dir: api/more, listing: { deploy: api/more/.claude/skills/deploy }, rule: add-dir-within-added }
