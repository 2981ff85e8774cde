title: A skill with `paths` is unknown until a matching file is touched, and then stays
client: claude-code
exact: true
tree:
  .claude/skills/api-review: { skill: { paths: ["services/api/**", "packages/contracts/**"] } }
  .claude/skills/styles: { skill: { paths: "**/*.css" } }
  services/api/routes.ts: ""
  services/web/page.ts: ""
steps:
  - { listing: { api-review: absent }, menu: { api-review: absent }, rule: paths-gate }
  - { type: /api-review, runs: nothing, rule: paths-gate }
  - { call: api-review, runs: nothing, rule: paths-gate }
  - { read: services/web/page.ts, listing: { api-review: absent }, rule: paths-gate }
  - read: services/api/routes.ts
    listing: { api-review: .claude/skills/api-review, styles: absent }
    rule: paths-gate
  - { write: services/web/page.css, listing: { styles: .claude/skills/styles }, rule: paths-gate }
  - { type: /api-review, runs: .claude/skills/api-review, rule: paths-gate }
