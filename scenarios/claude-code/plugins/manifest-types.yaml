title: An invalid functional key voids a plugin
client: claude-code
launch: { plugin-dirs: [/p1, /p2, /p3, /p4] }
exact: true
others: [a]
tree:
  /p{1..4}/skills/a: skill
  /p1/.claude-plugin/plugin.json: { json: { name: p1, hooks: hooks/hooks.json } }
  /p2/.claude-plugin/plugin.json: { json: { name: p2, userConfig: { token: { type: string, description: A token } } } }
  /p3/.claude-plugin/plugin.json: { json: { name: p3, dependencies: { p4: "^1" } } }
  /p4/.claude-plugin/plugin.json: { json: { name: p4, unknownKey: 1 } }
steps:
  - listing: { "p1:a": absent, "p2:a": absent, "p3:a": absent, "p4:a": /p4/skills/a }
    rule: plugin-manifest-types
