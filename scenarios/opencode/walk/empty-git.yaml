title: An empty .git directory does not end the search
client: opencode
cwd: service
exact: true
tree:
  .opencode/skills/one: skill
  service/.git: folder
steps:
  - { menu: { one: .opencode/skills/one }, rule: walk-empty-git }
