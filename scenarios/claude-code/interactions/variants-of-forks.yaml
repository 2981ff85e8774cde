title: A skill that forks points to no variant that forks
client: claude-code
exact: true
controls: [audit]
others: ["web/ui:audit", "web:audit"]
tree:
  .claude/skills/audit: { skill: { context: fork } }
  web/.claude/skills/audit: { skill: { context: fork } }
  web/ui/.claude/skills/audit: skill
steps:
  - read: web/ui/app.ts
  - { type: /audit, variants: "web/ui:audit", rule: nested-hint-forks }
