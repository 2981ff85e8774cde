title: An unknown model gets more than the documented 8,000 characters
client: codex
launch: { llm: unknown }
# Ten entries would have 800 characters each, 32 of them their own.
exact: true
others: ["ab{1..9}"]
tree:
  ~/.codex/config.toml: ["features.omit_skill_descriptions = false", "skills.bundled.enabled = false"]
  .agents/skills/ab{0..9}: { skill: { description: "{{about}} {{pad 900}}" } }
steps:
  - says: { ab0: "{{about}} {{pad 753}}" }
    actual: { says: { ab0: "{{about}} {{pad 900}}" } }
    rule: budget-unknown-window
