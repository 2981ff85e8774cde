title: One skill with very many files hides those after it
client: codex
takes: scanning
exact: true
tree:
  .agents/skills/a: skill
  .agents/skills/a/data{1..20000}: ""
  .agents/skills/b: skill
steps:
  - { menu: { a: .agents/skills/a, b: absent }, rule: scan-entry-limit }
