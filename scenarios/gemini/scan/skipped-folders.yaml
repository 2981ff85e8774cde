title: Hidden folders and node_modules are passed over
client: gemini
takes: scanning
exact: true
controls: [control]
tree:
  .gemini/skills/control: skill
  .gemini/skills/.draft: { skill: { name: draft } }
  .gemini/skills/node_modules: { skill: { name: package } }
steps:
  - { listing: { draft: absent }, rule: scan-hidden }
  - { listing: { package: absent }, rule: scan-node-modules }
