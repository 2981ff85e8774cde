title: The user's settings may have comments, a repository's may not, and one wrong type voids a file
client: copilot
exact: true
tree:
  .github/skills/a: skill
  .github/skills/b: skill
  .github/skills/c: skill
  ~/.copilot/settings.json: ["// Mine.", '{ "disabled_skills": ["a"], }']
  .github/copilot/settings.json: ["// Ours.", '{ "disabledSkills": ["b"] }']
  .github/copilot/settings.local.json: { json: { disabledSkills: [c], respectGitignore: "no" } }
steps:
  - { listing: { a: absent }, rule: [config-user-syntax, config-snake-case] }
  - { listing: { b: .github/skills/b }, rule: config-repository-syntax }
  - { listing: { c: .github/skills/c }, rule: config-types }
