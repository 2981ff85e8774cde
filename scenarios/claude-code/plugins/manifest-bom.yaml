title: A manifest may start with a byte order mark
client: claude-code
launch: { plugin-dirs: [/checkout] }
exact: true
tree:
  /checkout/.claude-plugin/plugin.json: "\uFEFF{ \"name\": \"kit\" }"
  /checkout/skills/lint: skill
steps:
  - { listing: { "kit:lint": /checkout/skills/lint }, rule: plugin-manifest-bom }
