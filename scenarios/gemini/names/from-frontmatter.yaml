title: A skill goes by its name, with odd characters replaced
client: gemini
takes: parsing
exact: true
tree:
  .gemini/skills/folder: { skill: { name: Own_Name } }
  .gemini/skills/odd: { skill: { name: "a/b:c*d" } }
steps:
  - { listing: { folder: absent, Own_Name: .gemini/skills/folder }, rule: name-frontmatter }
  - { listing: { a-b-c-d: .gemini/skills/odd }, rule: name-rewritten }
