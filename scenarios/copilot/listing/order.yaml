title: Neighbours from one kind of source get the budget in the order of their names
client: copilot
# Each entry takes 109 characters. `z` and `y` are neighbours, and `a` is the user's.
launch: { env: { SKILL_CHAR_BUDGET: "109" } }
exact: true
tree:
  .github/skills/z: skill
  .claude/skills/y: skill
  ~/.copilot/skills/a: skill
steps:
  - { listing: { a: name-only }, rule: budget-variable }
  - { listing: { y: .claude/skills/y, z: name-only }, rule: list-order }
