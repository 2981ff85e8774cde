title: A description is listed on one line
client: claude-code
exact: true
tree:
  .claude/skills/lines: { skill: { description: "{{about}}\n\nnext\tcell" } }
  .claude/skills/hidden: { skill: { description: "{{about}} a\u200bb \e[31mred" } }
steps:
  - { says: { lines: "{{about}} next cell", hidden: "{{about}} a b red" }, rule: list-one-line }
