title: A custom catalog gives the context window
client: codex
# 2% of 500 tokens is 10, and each entry takes 7.
exact: true
tree:
  ~/.codex/config.toml:
    - model = "small"
    - model_catalog_json = "models.json"
    - skills.bundled.enabled = false
  ~/.codex/models.json:
    json:
      models:
        - { slug: small, display_name: Small, context_window: 500, priority: 1, visibility: list, supported_in_api: true,
            shell_type: shell_command, supported_reasoning_levels: [], support_verbosity: false, base_instructions: Help.,
            truncation_policy: { mode: bytes, limit: 10000 }, experimental_supported_tools: [] }
  .agents/skills/a: skill
  .agents/skills/b: skill
steps:
  - { menu: { b: .agents/skills/b }, listing: { a: name-only, b: absent }, rule: llm-custom-catalog }
