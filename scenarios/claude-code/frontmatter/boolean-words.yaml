title: Yes, on and 1 mean true, in any case
client: claude-code
takes: parsing
exact: true
others: [a, b, c, d]
tree:
  .claude/skills/a: { front: "description: {{about}}\ndisable-model-invocation: yes" }
  .claude/skills/b: { front: "description: {{about}}\ndisable-model-invocation: ON" }
  .claude/skills/c: { front: "description: {{about}}\ndisable-model-invocation: 1" }
  .claude/skills/d: { front: "description: {{about}}\ndisable-model-invocation: ' tRue '" }
  .claude/skills/e: { front: "description: {{about}}\ndisable-model-invocation: No" }
  .claude/skills/f: { front: "description: {{about}}\ndisable-model-invocation: off" }
  .claude/skills/g: { front: "description: {{about}}\ndisable-model-invocation: 0" }
steps:
  - { listing: { a: absent, b: absent, c: absent, d: absent }, rule: fm-booleans }
  - { listing: { e: .claude/skills/e, f: .claude/skills/f, g: .claude/skills/g }, rule: fm-booleans }
