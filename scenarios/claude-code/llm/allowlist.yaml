title: An LLM that `availableModels` lacks is replaced, and so is its budget
client: claude-code
versions: ">=2.1.359"
launch:
  sdk-skills: [a]
  settings: { skillListingBudgetFraction: 0.0001 }
exact: true
tree:
  # 59 characters of padding fit for an LLM before version 4.7, and 279 for a later one.
  .claude/skills/a: { skill: { description: "{{about}} {{pad 900}}" } }
steps:
  - { listing: { a: .claude/skills/a }, rule: list-budget-setting }
  - change:
      ~/.claude/settings.json: { json: { model: claude-opus-4-6, availableModels: [sonnet] } }
    do: restart
    says: { a: "{{about}} {{pad 279}}…" }
    rule: llm-allowlist
  - change:
      ~/.claude/settings.json: { json: { model: claude-opus-4-6, availableModels: [opus-4-6] } }
    do: restart
    says: { a: "{{about}} {{pad 59}}…" }
    rule: llm-allowlist
  - change:
      ~/.claude/settings.json: { json: { model: claude-opus-4-6, availableModels: [opus, claude-opus-4-5] } }
    do: restart
    says: { a: "{{about}} {{pad 279}}…" }
    rule: llm-allowlist
  - change:
      ~/.claude/settings.json: { json: { model: opus, availableModels: [claude-opus-4-6] } }
    do: restart
    says: { a: "{{about}} {{pad 59}}…" }
    rule: llm-allowlist-alias
  - change:
      ~/.claude/settings.json: { json: { availableModels: [claude-sonnet-4-6] } }
    do: restart
    says: { a: "{{about}} {{pad 279}}…" }
    rule: llm-allowlist-default
  - change:
      ~/.claude/settings.json: { json: { availableModels: [claude-sonnet-4-6], enforceAvailableModels: true } }
    do: restart
    says: { a: "{{about}} {{pad 59}}…" }
    rule: llm-allowlist-default
  - change:
      ~/.claude/settings.json: { json: { model: claude-opus-4-6, availableModels: [opus] } }
      .claude/settings.json: { json: { availableModels: [sonnet] } }
    do: restart
    says: { a: "{{about}} {{pad 59}}…" }
    rule: llm-allowlist
  - change:
      /etc/claude-code/managed-settings.json: { json: { availableModels: [sonnet] } }
    do: restart
    says: { a: "{{about}} {{pad 279}}…" }
    rule: llm-allowlist
