title: A skill needs both a name and a description
client: gemini
takes: parsing
exact: true
controls: [control]
tree:
  .gemini/skills/control: skill
  .gemini/skills/unnamed: { skill: { name: ~ } }
  .gemini/skills/undescribed: { skill: { description: ~ } }
steps:
  - { listing: { unnamed: absent }, rule: fm-name-required }
  - { listing: { undescribed: absent }, rule: fm-description-required }
