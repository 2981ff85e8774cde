title: A subfolder's skills reach the agent when it works in that subfolder
client: cursor
exact: true
tree:
  apps/web/.cursor/skills/deploy-web: skill
  apps/api/.agents/skills/deploy-api: skill
  apps/web/src/app.ts: text
  notes.txt: text
steps:
  - { read: notes.txt, listing: { deploy-web: absent }, rule: nested-scoped }
  - read: apps/web/src/app.ts
    listing: { deploy-web: apps/web/.cursor/skills/deploy-web, deploy-api: absent }
    rule: nested-scoped
  - { write: apps/api/new.go, listing: { deploy-api: apps/api/.agents/skills/deploy-api }, rule: nested-scoped }
