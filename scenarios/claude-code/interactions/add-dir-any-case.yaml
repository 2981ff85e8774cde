title: An added directory keeps off guarded names in any case
client: claude-code
versions: ">=2.1.358"
launch: { add-dirs: [/tools] }
exact: true
others: [Vet, lint]
tree:
  .claude/skills/lint: { skill: { name: Vet } }
  /tools/.claude/skills/Loop: skill
  /tools/.claude/skills/vet: skill
steps:
  - { listing: { Loop: absent, vet: absent, "tools:vet": /tools/.claude/skills/vet }, rule: [add-dir-bundled, add-dir-name-field] }
