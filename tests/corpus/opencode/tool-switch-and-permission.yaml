title: The tool's switch beside a permission for one skill, and for the whole tool
client: opencode
tree:
  .opencode/skills/a: skill
  .opencode/skills/b: skill
  ~/.config/opencode/opencode.json: { json: { permission: { skill: { a: deny } } } }
  opencode.json: { json: { tools: { skill: false } } }
steps:
  - { runs: nothing }
  - { change: { opencode.json: { json: { permission: { skill: allow } } } }, do: restart }
