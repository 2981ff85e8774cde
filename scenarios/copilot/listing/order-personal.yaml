title: The user's own folder and the shared one are not of one kind
client: copilot
launch: { env: { SKILL_CHAR_BUDGET: "120" } }
exact: true
tree:
  ~/.copilot/skills/z: skill
  ~/.agents/skills/a: skill
steps:
  - { listing: { z: ~/.copilot/skills/z, a: name-only }, rule: list-order }
