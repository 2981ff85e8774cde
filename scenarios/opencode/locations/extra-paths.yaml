title: Settings add folders, relative to the start folder
client: opencode
cwd: web
exact: true
tree:
  ~/.config/opencode/opencode.json: { json: { skills: { paths: [~/replaced] } } }
  opencode.json: { json: { skills: { paths: [extra, ~/library] } } }
  extra/far: skill
  web/extra/near: skill
  ~/library/mine: skill
  ~/replaced/old: skill
steps:
  - { listing: { far: absent, near: web/extra/near, mine: ~/library/mine, old: absent }, rule: loc-extra-paths }
