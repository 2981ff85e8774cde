title: Over budget, descriptions are shortened to one width, and a used skill keeps its own
client: claude-code
exact: true
others: ["s{2..39}"]
tree:
  # 40,000 characters against a budget of 30,000, of which the bundled skills take about 6,500.
  .claude/skills/s{1..40}: { skill: { description: "{{about}} {{pad 985}}" } }
steps:
  - listing: { s01: .claude/skills/s01, s40: .claude/skills/s40 }
    says: { s01: "{{about}} {{pad 564}}…", s40: "{{about}} {{pad 564}}…" }
    rule: [list-budget, list-overflow, list-overflow-shortens, list-overflow-bundled]
  - type: /s40
  - { do: restart, says: { s40: "{{about}} {{pad 985}}" }, rule: list-overflow-usage }
  - change: { .claude/settings.json: { json: { skillListingBudgetFraction: 0.02 } } }
    do: restart
    says: { s01: "{{about}} {{pad 985}}" }
    rule: list-budget-setting
