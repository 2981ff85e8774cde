title: An added directory's skill that gave way still counts against a nested one
client: claude-code
launch: { add-dirs: [/tools, api] }
exact: true
others: [release]
tree:
  .claude/skills/release: { skill: { name: deploy } }
  /tools/.claude/skills/deploy: skill
  /tools/.claude/commands/deploy.md: skill
  api/.claude/skills/deploy: skill
  api/.claude/commands/deploy.md: skill
  api/.claude/skills/loop: skill
  web/.claude/skills/deploy: skill
steps:
  - { menu: { "tools:deploy": absent, "api:deploy": api/.claude/skills/deploy }, rule: add-dir-name-field }
  - read: web/app.ts
    menu: { deploy: .claude/skills/release, "web:deploy": web/.claude/skills/deploy }
    rule: add-dir-name-field
  - { read: api/app.ts, menu: { "api:loop": absent }, rule: add-dir-bundled }
