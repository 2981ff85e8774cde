title: After a reload the model's listing has lost a deleted skill
client: codex
exact: true
others: [deploy]
tree:
  .agents/skills/deploy: skill
  .agents/skills/old: skill
steps:
  - change: { .agents/skills/old: gone, .agents/skills/lint: skill }
    do: reload
    menu: { lint: .agents/skills/lint, old: absent }
    rule: live-reload
  - { listing: { old: absent }, rule: live-relist }
