title: Changes show only after a reload
client: opencode
exact: true
others: [edited]
tree:
  .agents/skills/edited: skill
  .agents/skills/removed: skill
steps:
  - change: { .agents/skills/edited: skill, .agents/skills/removed: gone, .agents/skills/added: skill }
    listing: { added: absent, removed: .agents/skills/removed }
    rule: life-no-watcher
  - { call: edited, runs: .agents/skills/edited, rule: life-no-watcher }
  - { do: reload, listing: { added: .agents/skills/added, removed: absent }, rule: life-reload }
  - { call: edited, runs: .agents/skills/edited@2, rule: life-reload }
