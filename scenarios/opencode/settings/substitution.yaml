title: Settings take text from variables and files
client: opencode
exact: true
tree:
  opencode.json: { json: { skills: ["{env:HOME}/library", "{file:./path.txt}"] } }
  path.txt: "extra\n"
  extra/one: skill
  ~/library/two: skill
steps:
  - { menu: { one: extra/one, two: ~/library/two }, rule: [settings-substitution, settings-skills-array] }
