title: A description read line by line ends at a key as far left as its own, and not at a deeper one
client: gemini
takes: parsing
exact: true
tree:
  .gemini/skills/a: { front: "name: a\ndescription: {{about}} when: asked\n  note: kept\nlicense: MIT" }
steps:
  - { says: { a: "{{about}} when: asked note: kept" }, rule: fm-line-reader }
