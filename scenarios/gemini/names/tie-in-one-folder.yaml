title: Of two skills with one name in one folder, either wins
client: gemini
takes: scanning
exact: true
tree:
  .gemini/skills/a: { skill: { name: deploy } }
  .gemini/skills/z: { skill: { name: deploy } }
steps:
  - { listing: { deploy: { any: [.gemini/skills/a, .gemini/skills/z] } }, rule: rank-in-one-folder }
