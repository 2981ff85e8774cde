title: Outside a repository the walk goes on to the top
client: opencode
no-git: true
exact: true
others: [denied]
tree:
  /.agents/skills/top: skill
  /.agents/skills/denied: skill
  /opencode.json: { json: { permission: { skill: { denied: deny } } } }
steps:
  - { listing: { top: /.agents/skills/top, denied: absent }, rule: walk-no-repository }
