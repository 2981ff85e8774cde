title: A deny rule stops a qualified skill under the name field that it has lost
client: claude-code
versions: ">=2.1.358"
launch: { settings: { permissions: { deny: ["Skill(ship)"] } } }
exact: true
controls: [deploy]
others: ["web:deploy"]
tree:
  .claude/skills/deploy: skill
  web/.claude/skills/deploy: { skill: { name: ship } }
steps:
  - read: web/app.ts
  - { call: "web:deploy", runs: nothing, rule: perm-deny-alias }
