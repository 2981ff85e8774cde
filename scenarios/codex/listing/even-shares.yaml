title: Over budget, long descriptions are cut to one length
client: codex
# 60 tokens: the entry of `a` takes 11, which leaves 100 and 96 bytes for the others. Each has 28 of its own.
exact: true
tree:
  ~/.codex/config.toml:
    - features.omit_skill_descriptions = false
    - skills = { max_context_tokens = 60, bundled.enabled = false }
  .agents/skills/a: skill
  .agents/skills/b: { skill: { description: "{{about}} {{pad 200}}" } }
  .agents/skills/c: { skill: { description: "{{about}} {{pad 200}}" } }
steps:
  - { says: { a: "{{about}}", b: "{{about}} {{pad 57}}", c: "{{about}} {{pad 53}}" }, rule: budget-even }
