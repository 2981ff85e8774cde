title: An invalid display key is ignored
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
tree:
  /kit/skills/a: skill
  /kit/.claude-plugin/plugin.json: { json: { name: kit, author: Someone, repository: { type: git } } }
steps:
  - { menu: { "kit:a": /kit/skills/a }, rule: plugin-manifest-display }
