title: A bundled skill points to its variants, whatever an SDK's list says
client: claude-code
launch: { sdk-skills: [] }
exact: true
others: ["web:loop"]
tree:
  web/.claude/skills/loop: skill
steps:
  - read: web/app.ts
  - { type: /loop, variants: "web:loop", rule: nested-variant-hint }
