title: A deny rule on the parameter refuses a skill under any name
client: claude-code
exact: true
others: [audit, fancy, lint]
tree:
  .claude/settings.json: { json: { permissions: { deny: ["Skill(skill:audit)"] } } }
  .claude/skills/audit: { skill: { name: fancy } }
  .claude/skills/lint: skill
steps:
  - { call: audit, runs: nothing, rule: perm-deny-parameter }
  - { call: fancy, runs: nothing, rule: perm-deny-parameter }
  - { call: lint, runs: .claude/skills/lint, rule: perm-deny-parameter }
