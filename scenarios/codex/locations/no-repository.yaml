title: Outside a repository there is no walk
client: codex
no-git: true
cwd: web
exact: true
tree:
  .agents/skills/above: skill
  web/.agents/skills/here: skill
steps:
  - { menu: { here: web/.agents/skills/here, above: absent }, rule: walk-no-repository }
