title: A description that is empty, or past 1,024 characters
client: opencode
takes: parsing
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/long: { skill: { description: "{{about}} {{pad 1100}}" } }
  .agents/skills/empty: { skill: { description: "" } }
steps:
  - listing: { long: absent, empty: absent }
    actual: { listing: { long: .agents/skills/long, empty: unmarked } }
    rule: fm-description-length
