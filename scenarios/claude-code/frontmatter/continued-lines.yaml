title: Quoted text and brackets may go on only past the column of their key
client: claude-code
takes: parsing
exact: true
tree:
  .claude/skills/a: { front: "description: \"{{about}}\n more\"" }
  .claude/skills/b: { front: "description: {{about}}\nx: [\n  a, # it's\n  b\n]\ny: [a,\n  \"b]\", {c: d}]\nz: b" }
  .claude/skills/c: { front: "description: {{about}}\nx: |\n  say: \"a\n  b\ny: it's\nz: 'it''s [' " }
  .claude/skills/d: { front: "description: {{about}}\nx:\n  - \"a\n   b\"\n  - [it's, \"a \\\" b\"]\n# y: \"a\nz: b" }
  .claude/skills/e: { front: "description: \"{{about}}\nmore\"" }
  .claude/skills/f: { front: "description: {{about}}\nx: [a,\nb]" }
  .claude/skills/g: { front: "description: {{about}}\nx:\n  y: 'a\n  b'" }
  .claude/skills/h: { front: "description: {{about}}\nx:\n  - \"a: \\\"\n  b\"" }
  .claude/skills/i: { front: "description: {{about}}\nx: \"a\n]\"" }
  .claude/skills/j: { front: "description: {{about}}\nx:\n  y: {a: [b],\n  c: d}" }
steps:
  - { says: { a: "{{about}} more", b: "{{about}}", c: "{{about}}", d: "{{about}}" }, rule: fm-bad-yaml }
  - says: { e: "{{body}}", f: "{{body}}", g: "{{body}}", h: "{{body}}", i: "{{body}}", j: "{{body}}" }
    rule: [fm-bad-yaml, fm-repair]
