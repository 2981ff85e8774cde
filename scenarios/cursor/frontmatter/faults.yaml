title: A skill that lacks its name may or may not load
client: cursor
takes: parsing
exact: true
controls: [control]
tree:
  .cursor/skills/control: skill
  .cursor/skills/deploy: { skill: { name: ~ } }
steps:
  - { listing: { deploy: { any: [.cursor/skills/deploy, absent] } }, rule: fm-faults }
