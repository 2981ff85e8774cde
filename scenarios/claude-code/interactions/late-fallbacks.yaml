title: A late skill marked fallback steps aside as any other does
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
others: ["kit:lint", "kit:other", other]
tree:
  /kit/skills/lint: { skill: { name: other } }
  web/.claude/skills/lint: { skill: { fallback: true } }
  .claude/skills/deploy: { skill: { fallback: true, paths: "*.ts" } }
  web/.claude/skills/deploy: skill
  web/.claude/skills/test: { skill: { fallback: true } }
  web/ui/.claude/skills/test: { skill: { fallback: true } }
steps:
  - read: web/ui/app.ts
    listing: { lint: absent, deploy: web/.claude/skills/deploy, test: web/.claude/skills/test }
    rule: fallback-never-qualified
