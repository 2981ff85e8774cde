title: A nested skill is not offered under a plugin's short name
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
others: ["kit:one", "kit:ship"]
tree:
  /kit/skills/one: { skill: { name: ship } }
  web/.claude/skills/two: { skill: { name: ship } }
steps:
  - { read: web/app.ts, menu: { two: web/.claude/skills/two, ship: absent }, rule: name-menu-taken }
