title: A setting cannot raise the context window above the LLM's maximum
client: codex
exact: true
others: ["with-a-name-that-is-long-enough-to-fill-the-budget-{1..170}"]
tree:
  ~/.codex/config.toml: ['model = "gpt-5.5"', model_context_window = 1000000]
  .agents/skills/with-a-name-that-is-long-enough-to-fill-the-budget-{1..170}: skill
  .agents/skills/a: skill
steps:
  - menu: { a: .agents/skills/a }
    listing:
      with-a-name-that-is-long-enough-to-fill-the-budget-150: name-only
      with-a-name-that-is-long-enough-to-fill-the-budget-170: absent
    rule: llm-window-limit
