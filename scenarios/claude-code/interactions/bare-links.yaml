title: In bare mode a link to a skill loads beside it
client: claude-code
versions: ">=2.1.358"
launch: { bare: true, add-dirs: [/tools] }
exact: true
tree:
  /tools/.claude/skills/lint: skill
  /tools/.claude/skills/vet: { link: /tools/.claude/skills/lint }
steps:
  - { menu: { lint: /tools/.claude/skills/lint, vet: /tools/.claude/skills/lint }, rule: bare-links-load }
