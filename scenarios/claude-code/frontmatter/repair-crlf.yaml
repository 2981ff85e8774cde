title: CRLF lines are repaired too, unless quoting a value might change its meaning
client: claude-code
takes: parsing
exact: true
tree:
  .claude/skills/a: { front: "description: {{about}}: b\r" }
  .claude/skills/b: { front: "description: {{about}}\r\nx: *.ts\r\ny: **a** b\r\nz: a#b: c\r" }
  .claude/skills/c: { front: "description: {{about}}\r\nx: [a] [b]\r\ny: {a} {b}\r\nz: \"a: b\" \r" }
  .claude/skills/d: { front: "description: {{about}}: b\r\nx: y # note\r" }
  .claude/skills/e: { front: "description: {{about}}: b\r\nx: !tag y\r" }
  .claude/skills/f: { front: "description: {{about}}\r\nx: *my-alias y\r" }
  .claude/skills/g: { front: "description: {{about}}\r\nx: [a] (b)\r" }
  .claude/skills/h: { front: "description: {{about}}\r\nx: 'a' b: c\r" }
  .claude/skills/i: { front: "description: {{about}}: b\r\nx: {a: b}\r" }
  .claude/skills/j: { front: "description: {{about}}\r\nx: {a\r" }
steps:
  - { says: { a: "{{about}}: b", b: "{{about}}", c: "{{about}}" }, rule: fm-repair-crlf }
  - says: { d: "{{body}}", e: "{{body}}", f: "{{body}}", g: "{{body}}", h: "{{body}}", i: "{{body}}", j: "{{body}}" }
    rule: fm-repair-crlf
