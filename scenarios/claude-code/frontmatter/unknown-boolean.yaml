title: A value that is no word for true is false
client: claude-code
exact: true
others: [b, c]
tree:
  .claude/skills/a: { front: "description: {{about}}\nuser-invocable:" }
  .claude/skills/b: { front: "description: {{about}}\nuser-invocable: maybe" }
  .claude/skills/c: { front: "description: {{about}}\nuser-invocable: [true]" }
  .claude/skills/d: { front: "description: {{about}}\nuser-invocable: 'true'" }
  .claude/skills/e: { front: "description: {{about}}\nuser-invocable: TRUE" }
  .claude/skills/f: { front: "description: {{about}}\ndisable-model-invocation: y" }
  .claude/skills/g: { front: "description: {{about}}\ndisable-model-invocation: 2" }
steps:
  - menu: { a: absent, b: absent, c: absent, d: .claude/skills/d, e: .claude/skills/e }
    listing: { a: .claude/skills/a, f: .claude/skills/f, g: .claude/skills/g }
    rule: fm-unknown-boolean
