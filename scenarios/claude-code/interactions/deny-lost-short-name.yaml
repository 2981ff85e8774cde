title: A deny rule stops a plugin's skill under a short name that another skill has
client: claude-code
versions: ">=2.1.358"
launch: { plugin-dirs: [/kit], settings: { permissions: { deny: ["Skill(ship)"] } } }
exact: true
controls: [ship]
others: ["kit:deploy", "kit:ship"]
tree:
  .claude/skills/ship: skill
  /kit/skills/deploy: { skill: { name: ship } }
steps:
  - { call: "kit:deploy", runs: nothing, rule: perm-deny-alias }
