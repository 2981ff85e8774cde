title: Two nested skills with one name are both qualified
client: claude-code
exact: true
tree:
  web/.claude/skills/deploy: skill
  api/.claude/skills/deploy: skill
steps:
  - write: web/new.txt
    listing: { deploy: web/.claude/skills/deploy, "web:deploy": absent }
    rule: nested-plain-when-free
  - write: api/new.txt
    menu: { deploy: absent, "web:deploy": web/.claude/skills/deploy, "api:deploy": api/.claude/skills/deploy }
    rule: nested-rivals
  - { type: /deploy, runs: nothing, rule: nested-rivals }
  - { type: "/api:deploy", runs: api/.claude/skills/deploy, rule: nested-rivals }
