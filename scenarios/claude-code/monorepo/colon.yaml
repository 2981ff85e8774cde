title: A nested skill cannot have a name with a colon
client: claude-code
launch: { add-dirs: [/cli] }
exact: true
others: ["db:reset"]
tree:
  .claude/skills/db:reset: skill
  /cli/.claude/skills/db:reset: skill
  /cli/.claude/skills/db:dump: skill
  web/.claude/skills/db:seed: { skill: { name: seed } }
  web/.claude/skills/migrate: { skill: { name: "db:migrate" } }
steps:
  - write: web/new.txt
    listing: { "db:seed": absent, "web:db:seed": absent }
    menu: { migrate: web/.claude/skills/migrate, "db:migrate": absent, seed: absent }
    rule: nested-colon
  - { listing: { "db:dump": "/cli/.claude/skills/db:dump", "cli:db:reset": absent }, rule: nested-colon }
