title: The workspace beats the user, and .agents beats .gemini
client: gemini
exact: true
tree:
  ~/.agents/skills/tiers: skill
  .gemini/skills/tiers: skill
  .gemini/skills/near: skill
  .agents/skills/near: skill
  ~/.gemini/skills/far: skill
  ~/.agents/skills/far: skill
steps:
  - { listing: { tiers: .gemini/skills/tiers }, rule: [rank-workspace-first, rank-one-copy] }
  - { menu: { near: .agents/skills/near, far: ~/.agents/skills/far }, rule: rank-agents-first }
