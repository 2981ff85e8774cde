title: A value that goes on at the margin is still read as YAML
client: gemini
takes: parsing
exact: true
tree:
  .gemini/skills/list: { front: "name: list\ndescription: {{about}} # dropped\ntags: [one,\ntwo]" }
  .gemini/skills/quoted: { front: "name: quoted\ndescription: \"{{about}} goes\non\" # dropped" }
steps:
  - says: { list: "{{about}}", quoted: "{{about}} goes on" }
    rule: fm-any-column
