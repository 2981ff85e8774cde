title: Adding a directory again reads the skills only after a reload
client: copilot
launch: { add-dirs: [/tools] }
exact: true
others: [lint]
tree:
  /tools/notes.md: text
steps:
  - { change: { .github/skills/lint: skill }, add-dir: /tools, menu: { lint: absent }, rule: live-add-dir-again }
  - do: reload
  - change: { .github/skills/deploy: skill }
    add-dir: /tools
    menu: { deploy: .github/skills/deploy }
    rule: live-add-dir-again
