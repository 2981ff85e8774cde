title: An empty `.git` directory is no repository
client: copilot
cwd: app
exact: true
tree:
  app/.git: folder
  .github/skills/lint: skill
steps:
  - { listing: { lint: .github/skills/lint }, rule: walk-invalid-repository }
