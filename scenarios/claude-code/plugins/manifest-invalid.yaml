title: A flaw in the manifest costs the whole plugin
client: claude-code
launch: { plugin-dirs: [/p1, /p2, /p3, /p4, /p5, /p6, /p7, /p8, /p9] }
exact: true
tree:
  /p{1..9}/skills/a: { skill: { name: ~ } }
  /p1/.claude-plugin/plugin.json: '{ "name": "p1", }'
  /p2/.claude-plugin/plugin.json: { json: { version: 1.0.0 } }
  /p3/.claude-plugin/plugin.json: { json: { name: p 3 } }
  /p4/.claude-plugin/plugin.json: { json: { name: p4, version: 1 } }
  /p5/.claude-plugin/plugin.json: { json: { name: p5, skills: [./skills, more] } }
  /p6/.claude-plugin/plugin.json: { json: { name: p6, skills: 3 } }
  /p7/.claude-plugin/plugin.json: { json: { name: p7, agents: ./agents } }
  /p8/.claude-plugin/plugin.json: { json: { name: p8, skills: { a: { source: ./skills/a } } } }
  /p9/.claude-plugin/plugin.json: { json: { name: p9, unknown-key: 1 } }
steps:
  - listing: { "p1:a": absent, "p2:a": absent, "p 3:a": absent, "p4:a": absent, "p5:a": absent, "p6:a": absent }
    rule: plugin-manifest-invalid
  - { listing: { "p7:a": absent, "p8:a": absent, "p9:a": /p9/skills/a }, rule: plugin-manifest-invalid }
