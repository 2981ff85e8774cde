title: An unrecognised LLM has the extended window, or the one that a variable declares
client: claude-code
versions: ">=2.1.359"
launch:
  sdk-skills: [a]
  settings: { skillListingBudgetFraction: 0.0001 }
exact: true
tree:
  # The listing has one entry and 0.01% of the window: 21 columns more than the padding that is left.
  .claude/skills/a: { skill: { description: "{{about}} {{pad 900}}" } }
  ~/.claude/settings.json: { json: { model: other-llm } }
steps:
  - { listing: { a: .claude/skills/a }, says: { a: "{{about}} {{pad 279}}…" }, rule: llm-window-unknown }
  - change: { ~/.claude/settings.json: { json: { model: other-llm, env: { CLAUDE_CODE_MAX_CONTEXT_TOKENS: "400000" } } } }
    do: restart
    says: { a: "{{about}} {{pad 99}}…" }
    rule: llm-window-variable
  - change: { ~/.claude/settings.json: { json: { model: "other-llm[1m]", env: { CLAUDE_CODE_MAX_CONTEXT_TOKENS: "400000" } } } }
    do: restart
    says: { a: "{{about}} {{pad 279}}…" }
    rule: llm-window-variable
  - change: { ~/.claude/settings.json: { json: { env: { CLAUDE_CODE_MAX_CONTEXT_TOKENS: "400000" } } } }
    do: restart
    says: { a: "{{about}} {{pad 279}}…" }
    rule: llm-window-variable
  - change: { ~/.claude/settings.json: { json: { env: { CLAUDE_CODE_MAX_CONTEXT_TOKENS: "400000", DISABLE_COMPACT: "1" } } } }
    do: restart
    says: { a: "{{about}} {{pad 99}}…" }
    rule: llm-window-variable
