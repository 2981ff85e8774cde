title: A name that YAML 1.1 reads as a number or a date makes the frontmatter be read line by line
client: gemini
takes: parsing
exact: true
tree:
  .gemini/skills/octal: { front: "name: 007\ndescription: {{about}} # kept" }
  .gemini/skills/date: { front: "name: 2026-01-02\ndescription: {{about}} # kept" }
  .gemini/skills/text: { front: "name: '008'\ndescription: {{about}} # dropped" }
steps:
  - says: { "007": "{{about}} # kept", "2026-01-02": "{{about}} # kept", "008": "{{about}}" }
    rule: fm-line-reader
