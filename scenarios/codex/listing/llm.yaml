title: An LLM with a larger context window gets a larger listing
client: codex
launch: { llm: vendor/gpt-6.2-sol-preview }
# 170 entries take 5,780 tokens. 2% of 272,000 tokens is 5,440, and of 500,000 it is 10,000.
exact: true
others: ["with-a-name-that-is-long-enough-to-fill-the-budget-{1..169}"]
tree:
  ~/.codex/config.toml: ['model = "gpt-5.5"', features.omit_skill_descriptions = false]
  .agents/skills/with-a-name-that-is-long-enough-to-fill-the-budget-{1..170}: skill
steps:
  - listing:
      with-a-name-that-is-long-enough-to-fill-the-budget-170: .agents/skills/with-a-name-that-is-long-enough-to-fill-the-budget-170
    rule: llm-window
