title: A long description loads, and is cut in the listing
client: codex
exact: true
tree:
  ~/.codex/config.toml: "features.omit_skill_descriptions = false"
  .agents/skills/fits: { skill: { description: "{{about}} {{pad 1009}}" } }
  .agents/skills/long: { skill: { description: "{{about}} {{pad 1010}}" } }
steps:
  - { says: { fits: "{{about}} {{pad 1009}}", long: "{{about}} {{pad 1006}}..." }, rule: list-clip }
