title: A plugin loads only if its dependencies do
client: claude-code
launch: { plugin-dirs: [/p1, /p2, /p3, /p4] }
exact: true
others: [a]
tree:
  /p{1..4}/skills/a: skill
  /p1/.claude-plugin/plugin.json: { json: { name: p1, dependencies: [p2] } }
  /p2/.claude-plugin/plugin.json: { json: { name: p2, dependencies: [missing] } }
  /p3/.claude-plugin/plugin.json: { json: { name: p3, dependencies: [{ name: p4, version: ^9 }] } }
steps:
  - listing: { "p1:a": absent, "p2:a": absent, "p3:a": /p3/skills/a, "p4:a": /p4/skills/a }
    rule: plugin-dependencies
