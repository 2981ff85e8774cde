title: The flag selects the LLM over the variable
client: claude-code
versions: ">=2.1.359"
launch:
  sdk-skills: [a]
  settings: { skillListingBudgetFraction: 0.0001 }
  llm: "claude-opus-4-6[1m]"
  env: { ANTHROPIC_MODEL: claude-opus-4-6 }
exact: true
tree:
  # The listing has one entry and 0.01% of the window: 21 columns more than the padding that is left.
  .claude/skills/a: { skill: { description: "{{about}} {{pad 900}}" } }
steps:
  - { listing: { a: .claude/skills/a }, says: { a: "{{about}} {{pad 379}}…" }, rule: llm-selection }
