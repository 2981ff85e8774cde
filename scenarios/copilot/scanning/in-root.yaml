title: A SKILL.md in the skills folder hides every other
client: copilot
takes: scanning
exact: true
tree:
  .github/skills/SKILL.md: { skill: { name: loose } }
  .github/skills/deploy: skill
steps:
  - { menu: { loose: .github/skills, deploy: absent }, rule: scan-in-root }
