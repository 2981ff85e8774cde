title: An invalid key or choice list in `userConfig` voids a plugin
client: claude-code
versions: ">=2.1.358"
launch: { plugin-dirs: [/p1, /p2, /p3] }
exact: true
tree:
  /p{1..3}/skills/a: skill
  /p1/.claude-plugin/plugin.json: { json: { name: p1, userConfig: { api-key: { type: string, title: Key, description: A key } } } }
  /p2/.claude-plugin/plugin.json:
    json: { name: p2, userConfig: { tone: { type: string, title: Tone, description: A tone, options: [dry] } } }
  /p3/.claude-plugin/plugin.json:
    json: { name: p3, userConfig: { tone: { type: string, title: Tone, description: A tone, options: [dry], required: true } } }
steps:
  - listing: { "p1:a": absent, "p2:a": absent, "p3:a": /p3/skills/a }
    rule: plugin-manifest-types
