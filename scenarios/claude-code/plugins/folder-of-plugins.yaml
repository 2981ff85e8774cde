title: A folder that is no plugin stands for the plugins in it
client: claude-code
launch: { plugin-dirs: [/all, /one] }
exact: true
tree:
  /all/kit/.claude-plugin/plugin.json: { json: { name: kit } }
  /all/kit/skills/a: skill
  /all/loose/skills/b: skill
  /all/.hidden/.claude-plugin/plugin.json: { json: { name: hidden } }
  /all/.hidden/skills/c: skill
  /one/skills/d: skill
  /one/inner/.claude-plugin/plugin.json: { json: { name: inner } }
  /one/inner/skills/e: skill
steps:
  - listing: { "kit:a": /all/kit/skills/a, "loose:b": absent, "hidden:c": absent }
    rule: plugin-folder-of-plugins
  - { listing: { "one:d": /one/skills/d, "inner:e": absent }, rule: plugin-folder-of-plugins }
