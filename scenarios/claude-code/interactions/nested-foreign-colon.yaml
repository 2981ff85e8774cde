title: A skill in a submodule yields even under a name that it could not have had
client: claude-code
versions: ">=2.1.358"
exact: true
controls: [control]
others: [lint, "team:vet"]
tree:
  ~/.claude/skills/control: skill
  web: repository
  .claude/skills/lint: { skill: { name: "team:vet" } }
  web/.claude/skills/ship: { skill: { name: "team:vet" } }
steps:
  - { read: web/app.ts, listing: { ship: absent }, rule: nested-foreign-name }
