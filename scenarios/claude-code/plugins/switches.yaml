title: Settings and the manifest switch a plugin that is given at launch
client: claude-code
launch: { plugin-dirs: [/p1, /p2, /p3, /p4, /p5] }
exact: true
tree:
  /p{1..5}/skills/a: { skill: { name: ~ } }
  /p2/.claude-plugin/plugin.json: { json: { name: p2, defaultEnabled: false } }
  /p3/.claude-plugin/plugin.json: { json: { name: p3, defaultEnabled: false } }
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@inline: false, p3@inline: true, p5@shop: false } } }
  /etc/claude-code/managed-settings.json: { json: { enabledPlugins: { p4@shop: false } } }
steps:
  - { listing: { "p1:a": absent, "p2:a": absent, "p3:a": /p3/skills/a }, rule: plugin-switch }
  - { listing: { "p4:a": absent, "p5:a": /p5/skills/a }, rule: plugin-managed-name }
