title: Moving trades one folder's skills for another's, and an added directory stays
client: copilot
cwd: web
exact: true
others: [web]
tree:
  web/.github/skills/web: skill
  api/.github/skills/api: skill
  /library/.github/skills/shared: skill
steps:
  - { add-dir: /library, menu: { shared: /library/.github/skills/shared }, rule: live-add-dir }
  - cd: api
    menu: { web: absent, api: api/.github/skills/api, shared: /library/.github/skills/shared }
    rule: live-cwd
