title: A denied skill is hidden from the model, and the user can still type it
client: opencode
exact: true
others: [audit, deploy]
tree:
  opencode.json: { json: { permission: { skill: { deploy: deny, audit: ask } } } }
  .agents/skills/deploy: skill
  .agents/skills/audit: skill
steps:
  - { call: deploy, runs: nothing, listing: { deploy: absent }, rule: [permission-deny, settings-project] }
  - { call: audit, runs: .agents/skills/audit, rule: permission-deny }
  - { type: /deploy, runs: .agents/skills/deploy, rule: permission-spares-user }
