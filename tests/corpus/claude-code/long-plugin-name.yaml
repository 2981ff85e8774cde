title: A plugin's skill does not load if its whole name is over 256 characters
client: claude-code
launch: { plugin-dirs: [/p1, /p2] }
tree:
  /p1: { skill: { name: "{{pad 253}}" } }
  /p2: { skill: { name: "{{pad 254}}" } }
steps:
  - { runs: nothing }
