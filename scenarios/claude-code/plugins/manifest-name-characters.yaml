title: A plugin's name may hold no colon or slash
client: claude-code
launch: { plugin-dirs: [/p1, /p2, /p3] }
exact: true
tree:
  /p{1..3}/skills/a: { skill: { name: ~ } }
  /p1/.claude-plugin/plugin.json: { json: { name: "my:kit" } }
  /p2/.claude-plugin/plugin.json: { json: { name: my/kit } }
  /p3/.claude-plugin/plugin.json: { json: { name: My_kit.2 } }
steps:
  - listing: { "my:kit:a": absent, "my/kit:a": absent, "My_kit.2:a": /p3/skills/a }
    rule: plugin-manifest-name-characters
