title: The frontmatter gives the name, from a few characters
client: copilot
takes: parsing
exact: true
tree:
  .github/skills/folder: { skill: { name: "Team:deploy_v1.2" } }
  .github/skills/spaced: { skill: { name: " two  words " } }
  .github/skills/accent: { skill: { name: café } }
  .github/skills/_private: skill
steps:
  - { menu: { "Team:deploy_v1.2": .github/skills/folder, folder: absent }, rule: name-frontmatter }
  - { menu: { two-words: .github/skills/spaced }, rule: name-spaces }
  - { menu: { café: absent, accent: absent, _private: absent }, rule: name-characters }
