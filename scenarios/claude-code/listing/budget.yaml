title: Over budget, every name stays and the last descriptions go
client: claude-code
versions: "<2.1.359"
exact: true
others: ["s{2..39}"]
tree:
  # 40,000 characters against a budget of 30,000, of which the bundled skills take under 10,000.
  .claude/skills/s{1..40}: { skill: { description: "{{about}} {{pad 970}}" } }
steps:
  - { listing: { s01: .claude/skills/s01, s18: .claude/skills/s18, s31: name-only }, rule: list-budget }
  - { listing: { s40: name-only }, rule: list-overflow }
  - { listing: { simplify: bundled }, rule: list-overflow-bundled }
  - { call: s40, runs: .claude/skills/s40, rule: list-overflow }
  - change: { .claude/settings.json: { json: { skillListingBudgetFraction: 0.02 } } }
    do: restart
    listing: { s40: .claude/skills/s40 }
    rule: list-budget-setting
