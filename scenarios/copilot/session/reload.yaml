title: A new skill waits for a reload, and an edited body does not
client: copilot
exact: true
others: [deploy]
tree:
  .github/skills/deploy: skill
  .github/skills/old: skill
steps:
  - change: { .github/skills/lint: skill, .github/skills/deploy: skill, .github/skills/old: gone }
    menu: { lint: absent }
    rule: live-no-watch
  - { type: /deploy, runs: .github/skills/deploy@2, rule: run-fresh }
  - { call: old, runs: nothing, listing: { old: .github/skills/old }, rule: run-fresh }
  - { do: reload, menu: { lint: .github/skills/lint }, rule: live-reload }
  - { listing: { old: absent }, rule: live-relist }
