title: Variables select the LLM, its default and what an alias stands for
client: claude-code
versions: ">=2.1.359"
launch:
  sdk-skills: [a]
  settings: { skillListingBudgetFraction: 0.0001 }
exact: true
tree:
  # The listing has one entry and 0.01% of the window: 21 columns more than the padding that is left.
  .claude/skills/a: { skill: { description: "{{about}} {{pad 900}}" } }
  ~/.claude/settings.json: { json: { model: opus, env: { ANTHROPIC_MODEL: claude-opus-4-6 } } }
steps:
  - { listing: { a: .claude/skills/a }, says: { a: "{{about}} {{pad 59}}…" }, rule: llm-selection }
  - change: { ~/.claude/settings.json: { json: { env: { ANTHROPIC_DEFAULT_MODEL: claude-opus-4-6 } } } }
    do: restart
    says: { a: "{{about}} {{pad 59}}…" }
    rule: llm-default-variable
  - change: { ~/.claude/settings.json: { json: { model: opus, env: { ANTHROPIC_DEFAULT_MODEL: claude-opus-4-6 } } } }
    do: restart
    says: { a: "{{about}} {{pad 279}}…" }
    rule: llm-default-variable
  - change: { ~/.claude/settings.json: { json: { model: sonnet, env: { ANTHROPIC_DEFAULT_SONNET_MODEL: claude-sonnet-4-6 } } } }
    do: restart
    says: { a: "{{about}} {{pad 59}}…" }
    rule: llm-alias-variable
  # The default is `opus[1m]`.
  - change: { ~/.claude/settings.json: { json: { env: { ANTHROPIC_DEFAULT_OPUS_MODEL: claude-opus-4-6 } } } }
    do: restart
    says: { a: "{{about}} {{pad 379}}…" }
    rule: llm-alias-variable
