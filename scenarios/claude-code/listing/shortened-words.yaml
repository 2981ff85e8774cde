title: A shortened description ends at a word, unless that loses half of it
client: claude-code
launch:
  # The list keeps the bundled skills out, so each description has 100 columns.
  sdk-skills: [a, b, c, d, e]
  env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "529" }
  settings: { skillListingBudgetFraction: 1 }
exact: true
tree:
  .claude/skills/a: { skill: { description: "{{about}} {{pad 35}} {{pad 200}}" } }
  .claude/skills/b: { skill: { description: "{{about}} {{pad 36}} {{pad 200}}" } }
  .claude/skills/c: { skill: { description: "{{about}} {{pad 85}}" } }
  .claude/skills/d: { skill: { description: "{{about}}-{{pad 78}}日本語の説明" } }
  .claude/skills/e: { skill: { description: "{{about}} {{pad 60}}", when_to_use: "when {{pad 60}}" } }
steps:
  - { says: { c: "{{about}} {{pad 85}}", d: "{{about}}-{{pad 78}}日本…" }, rule: [list-budget-variable, list-overflow-shortens] }
  - says: { a: "{{about}} {{pad 35}} {{pad 48}}…", b: "{{about}} {{pad 36}}…", e: "{{about}} {{pad 60}} - when…" }
    rule: list-shorten-word
  - { listing: { c: .claude/skills/c }, rule: list-overflow }
