title: The budget is a fiftieth of the context window
client: codex
# 1,000 tokens give 20, of which the entry takes 28 bytes and its description the other 52.
exact: true
tree:
  ~/.codex/config.toml:
    - model_context_window = 1000
    - model_auto_compact_token_limit = 100000
    - features.omit_skill_descriptions = false
    - skills.bundled.enabled = false
  .agents/skills/a: { skill: { description: "{{about}} {{pad 200}}" } }
steps:
  - { says: { a: "{{about}} {{pad 37}}" }, rule: budget-share }
