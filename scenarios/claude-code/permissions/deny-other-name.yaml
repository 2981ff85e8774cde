title: A deny rule for one of a skill's names refuses it under the others
client: claude-code
exact: true
controls: [control]
others: [audit, fancy, lint, tidy]
tree:
  ~/.claude/skills/control: skill
  .claude/settings.json: { json: { permissions: { deny: [Skill(fancy), Skill(lint)] } } }
  .claude/skills/audit: { skill: { name: fancy } }
  .claude/skills/lint: { skill: { name: tidy } }
steps:
  - { call: audit, runs: nothing, rule: perm-deny-alias }
  - { call: tidy, runs: nothing, rule: perm-deny-alias }
