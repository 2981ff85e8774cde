title: A description is sent whole and as it is written
client: gemini
takes: parsing
exact: true
tree:
  .gemini/skills/long: { skill: { description: "{{about}} {{pad 2000}}" } }
  .gemini/skills/lines: { front: "name: lines\ndescription: |\n  {{about}} <b>\n  & two" }
  .gemini/skills/empty: { skill: { description: "" } }
steps:
  - says: { long: "{{about}} {{pad 2000}}", lines: "{{about}} <b>\n& two" }
    listing: { empty: unmarked }
    rule: fm-verbatim
