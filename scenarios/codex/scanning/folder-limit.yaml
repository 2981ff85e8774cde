title: A root's 2,001st folder is never opened
client: codex
takes: scanning
exact: true
tree:
  .agents/skills/a{1..1998}: folder
  .agents/skills/last: skill
  .agents/skills/lost: skill
steps:
  - { menu: { last: .agents/skills/last, lost: absent }, rule: scan-folder-limit }
