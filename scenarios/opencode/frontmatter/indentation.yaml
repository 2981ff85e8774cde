title: Indentation that YAML forbids does not cost the skill
client: opencode
takes: parsing
exact: true
tree:
  .agents/skills/list: { front: "name: list\ndescription: {{about}}\ntags: [one,\ntwo]" }
  .agents/skills/quoted: { front: "name: quoted\ndescription: \"{{about}} goes\non\"" }
  .agents/skills/tabbed: { front: "name: tabbed\nmetadata:\n\tdescription: {{about}}" }
steps:
  - listing: { list: .agents/skills/list }
    says: { quoted: "{{about}} goes on" }
    rule: fm-any-column
  - { listing: { tabbed: .agents/skills/tabbed }, rule: fm-tabs }
