title: Only SKILL.md in capitals counts
client: gemini
takes: scanning
exact: true
tree:
  .gemini/skills/lower/skill.md: { skill: { name: lower } }
  .gemini/skills/loose.md: { skill: { name: loose } }
  .gemini/skills/plain: skill
steps:
  - { listing: { lower: absent, loose: absent, plain: .gemini/skills/plain }, rule: scan-file-name }
