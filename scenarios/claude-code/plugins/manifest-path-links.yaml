title: A manifest path may be a link, unless that leaves the plugin
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
tree:
  /kit/.claude-plugin/plugin.json: { json: { name: kit, skills: [./near, ./far] } }
  /kit/near: { link: lib }
  /kit/far: { link: /outside }
  /kit/lib/a: skill
  /outside/b: skill
steps:
  - { listing: { "kit:a": /kit/lib/a, "kit:b": absent }, rule: plugin-paths-links }
