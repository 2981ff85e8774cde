title: A deny rule refuses the model's call, and nothing else
client: claude-code
exact: true
others: [audit, db-reset, deploy-docs, fancy]
tree:
  .claude/settings.json: { json: { permissions: { deny: [Skill(deploy), Skill(db *), Skill(fancy)] } } }
  .claude/skills/deploy: skill
  .claude/skills/deploy-docs: skill
  .claude/skills/db-reset: skill
  .claude/skills/audit: { skill: { name: fancy } }
steps:
  - { call: deploy, runs: nothing, listing: { deploy: .claude/skills/deploy }, rule: perm-deny }
  - { type: /deploy, runs: .claude/skills/deploy, rule: perm-deny }
  - { call: deploy-docs, runs: .claude/skills/deploy-docs, rule: perm-deny }
  - { call: db-reset, runs: nothing, rule: perm-prefix }
