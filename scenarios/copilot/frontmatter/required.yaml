title: The two required keys may be left out
client: copilot
takes: parsing
exact: true
controls: [control]
tree:
  .github/skills/control: skill
  .github/skills/unnamed: { skill: { name: ~ } }
  .github/skills/undescribed: { skill: { description: ~ } }
steps:
  - menu: { unnamed: absent, undescribed: absent }
    actual: { menu: { unnamed: .github/skills/unnamed, undescribed: .github/skills/undescribed } }
    rule: fm-required
