title: A file takes the name of a skill that ships with the client
client: gemini
exact: true
tree:
  ~/.gemini/skills/skill-creator: skill
steps:
  - { listing: { antigravity-support: bundled }, rule: loc-bundled }
  - { listing: { skill-creator: ~/.gemini/skills/skill-creator }, rule: rank-bundled-last }
