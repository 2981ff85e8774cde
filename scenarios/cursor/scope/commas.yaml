title: Patterns may be one text with commas
client: cursor
exact: true
tree:
  .cursor/skills/style: { skill: { paths: "**/*.py, **/*.pyi" } }
  lib/types.pyi: text
steps:
  - { read: lib/types.pyi, listing: { style: .cursor/skills/style }, rule: paths-commas }
