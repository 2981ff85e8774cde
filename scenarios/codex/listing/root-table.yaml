title: Skills in many roots leave less room for descriptions
client: codex
# Without the table of its four roots, 156 tokens would give the user's copy four characters more.
exact: true
others: [lint, review-agent]
tree:
  ~/.codex/config.toml: ["features.omit_skill_descriptions = false", "skills.max_context_tokens = 156"]
  .agents/skills/docs: { skill: { description: "{{about}} {{pad 20}}" } }
  .agents/skills/review-agent: skill
  ~/.agents/skills/docs: { skill: { description: "{{about}} {{pad 130}}" } }
  ~/.agents/skills/review-agent: skill
  ~/.codex/skills/lint: { skill: { description: "{{about}} {{pad 400}}" } }
steps:
  - { says: { docs: ["{{about}} zzzzzzzzzzz", "{{about}} zzzzzzzzzzz"] }, rule: budget-root-table }
