title: Some bundled skills need approval, as any that grants tools does
client: claude-code
versions: ">=2.1.358"
launch: { unattended: true }
exact: true
controls: ["web:loop"]
others: ["web:simplify"]
tree:
  web/.claude/skills/loop: skill
  web/.claude/skills/simplify: skill
steps:
  - read: web/app.ts
  - { call: loop, variants: nothing, rule: perm-allow }
  - { call: simplify, variants: "web:simplify", rule: perm-allow }
