title: Changes show only after a reload
client: gemini
exact: true
others: [edited]
tree:
  .gemini/skills/edited: skill
  .gemini/skills/removed: skill
steps:
  - change: { .gemini/skills/edited: skill, .gemini/skills/removed: gone, .gemini/skills/added: skill }
    listing: { added: absent, removed: .gemini/skills/removed }
    rule: life-no-watcher
  - { call: edited, runs: .gemini/skills/edited, rule: life-no-watcher }
  - { do: reload, listing: { added: .gemini/skills/added, removed: absent }, rule: life-reload }
  - { call: edited, runs: .gemini/skills/edited@2, rule: life-reload }
