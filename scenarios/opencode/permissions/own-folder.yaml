title: Of the settings in .opencode folders, the outermost wins
client: opencode
cwd: web
exact: true
controls: [control]
others: [deploy]
tree:
  .agents/skills/control: skill
  .opencode/opencode.json: { json: { permission: { skill: { deploy: deny } } } }
  web/.opencode/opencode.json: { json: { permission: { skill: { deploy: allow } } } }
  .agents/skills/deploy: skill
steps:
  - { listing: { deploy: absent }, rule: settings-own-folder }
