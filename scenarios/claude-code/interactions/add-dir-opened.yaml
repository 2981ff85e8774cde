title: /add-dir brings nothing from a folder that settings have opened already
client: claude-code
versions: ">=2.1.257"
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  ~/.claude/settings.json: { json: { permissions: { additionalDirectories: ["{{root}}/tools"] } } }
  /tools/.claude/skills/lint: skill
steps:
  - { add-dir: /tools, listing: { lint: absent }, rule: add-dir-within-added }
