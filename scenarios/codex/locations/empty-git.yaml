title: An empty .git directory ends the search for one of the two roots
client: codex
cwd: service
exact: true
tree:
  .agents/skills/triage: skill
  .codex/skills/audit: skill
  service/.git: folder
steps:
  - { menu: { triage: absent, audit: .codex/skills/audit }, rule: walk-empty-git }
