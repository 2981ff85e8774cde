title: The repair leaves a list or a quoted value alone when a comment follows it
client: claude-code
takes: parsing
exact: true
tree:
  .claude/skills/quoted: { front: "description: \"{{about}}\" # note\nx: a: b" }
  .claude/skills/list: { front: "description: {{about}}\nwhen_to_use: [one, two] # note\nx: a: b" }
  .claude/skills/inside: { front: "description: {{about}}\nx: [\n  a,\n# note\n  b\n]" }
steps:
  - { says: { quoted: "{{about}}", list: "{{about}} - one,two", inside: "{{about}}" }, rule: fm-repair-spares-valid }
