title: YAML that the repair cannot mend loses every field
client: claude-code
takes: parsing
exact: true
tree:
  .claude/skills/a: { front: "description: {{about}} as in:" }
  .claude/skills/b: { front: "description: - {{about}}" }
  .claude/skills/c: { front: 'description: "a" {{about}}' }
  .claude/skills/d: { front: 'description: "a: b" and "{{about}}"' }
  .claude/skills/e: { front: "description: 'it's: {{about}}'" }
  .claude/skills/f: { front: 'description: "C:\Users {{about}}"' }
  .claude/skills/g: { front: "description: {{about}}\npaths:\n  - *.ts" }
  .claude/skills/h: { front: "description: {{about}}\nmetadata:\n  note: a: b" }
  .claude/skills/i: { front: "description: {{about}}\nstep1: a: b" }
  .claude/skills/j: { front: "description: {{about}}\n  and then: more" }
  .claude/skills/k: { front: "description: {{about}}\nmodel:[a] b" }
  .claude/skills/l: { front: "description: |\n  {{about}}\nargument-hint: [a] [b]" }
  .claude/skills/guarded: { front: "disable-model-invocation: true\ndescription: \"{{about}}" }
steps:
  - says: { a: "{{body}}", b: "{{body}}", c: "{{body}}", d: "{{body}}", e: "{{body}}", f: "{{body}}" }
    rule: [fm-bad-yaml, fm-repair]
  - says: { g: "{{body}}", h: "{{body}}", i: "{{body}}", j: "{{body}}", k: "{{body}}", l: "{{body}}" }
    rule: [fm-bad-yaml, fm-repair]
  - { listing: { guarded: .claude/skills/guarded }, rule: fm-bad-yaml }
