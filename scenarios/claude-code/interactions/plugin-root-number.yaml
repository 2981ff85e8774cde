title: A number for the name of a plugin's only skill is just a second name
client: claude-code
versions: ">=2.1.257"
launch: { plugin-dirs: [/kit] }
exact: true
tree:
  /kit/SKILL.md: { skill: { name: 7 } }
steps:
  - { listing: { "kit:kit": /kit }, menu: { "kit:7": /kit }, rule: plugin-root-skill }
