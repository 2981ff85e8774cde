title: Past 15,000 characters a skill is only named
client: copilot
# Each entry takes 94 characters beside its name and description, which makes 1,000.
exact: true
others: ["s{10..23}"]
tree:
  .github/skills/s{10..25}: { skill: { description: "{{about}} {{pad 888}}" } }
steps:
  - { listing: { s24: .github/skills/s24, s25: name-only }, rule: budget-size }
  - { call: s25, runs: .github/skills/s25, listing: { s25: name-only }, rule: budget-names }
