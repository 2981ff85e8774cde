title: A skill is at the top of the skills folder or one folder down
client: gemini
takes: scanning
exact: true
tree:
  .gemini/skills/SKILL.md: { skill: { name: top } }
  .gemini/skills/plain: skill
  .gemini/skills/plain/inner: skill
  .gemini/skills/group/deep: skill
steps:
  - { listing: { top: .gemini/skills, plain: .gemini/skills/plain, inner: absent, deep: absent }, rule: scan-depth }
