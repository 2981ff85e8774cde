title: Only SKILL.md in capitals counts
client: opencode
takes: scanning
exact: true
controls: [control]
tree:
  .opencode/skills/control: skill
  .opencode/skills/lower/skill.md: { skill: { name: lower } }
  .opencode/skills/loose.md: { skill: { name: loose } }
steps:
  - { listing: { lower: absent, loose: absent }, rule: scan-file-name }
