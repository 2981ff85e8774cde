title: The LLM's context window sets the budget
client: claude-code
versions: ">=2.1.359"
launch:
  sdk-skills: [a]
  settings: { skillListingBudgetFraction: 0.0001 }
exact: true
tree:
  # The listing has one entry and 0.01% of the window: 21 columns more than the padding that is left.
  .claude/skills/a: { skill: { description: "{{about}} {{pad 900}}" } }
steps:
  - { listing: { a: .claude/skills/a }, says: { a: "{{about}} {{pad 279}}…" }, rule: list-budget-setting }
  - change: { ~/.claude/settings.json: { json: { model: claude-opus-4-6 } } }
    do: restart
    says: { a: "{{about}} {{pad 59}}…" }
    rule: [llm-selection, llm-window, llm-token-size]
  - change: { ~/.claude/settings.json: { json: { model: "claude-sonnet-4-6[1m]" } } }
    do: restart
    says: { a: "{{about}} {{pad 379}}…" }
    rule: llm-window-suffix
  - change: { ~/.claude/settings.json: { json: { model: "us.anthropic.claude-haiku-4-5-20251001-v1:0" } } }
    do: restart
    says: { a: "{{about}} {{pad 59}}…" }
    rule: llm-window
  - change: { ~/.claude/settings.json: { json: { model: haiku } } }
    do: restart
    says: { a: "{{about}} {{pad 279}}…" }
    rule: llm-window
  - change: { ~/.claude/settings.json: { json: { model: "opus[1m]", env: { CLAUDE_CODE_DISABLE_1M_CONTEXT: "1" } } } }
    do: restart
    says: { a: "{{about}} {{pad 39}}…" }
    rule: llm-window-disabled
