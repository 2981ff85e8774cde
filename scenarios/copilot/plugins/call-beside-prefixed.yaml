title: A call reaches the project's skill, although two plugins have its name in another case
client: copilot
exact: true
others: [deploy, "one:Deploy", "two:Deploy"]
launch: { plugin-dirs: [/one, /two] }
tree:
  .github/skills/deploy: skill
  /one/plugin.json: { json: { name: one } }
  /one/skills/Deploy: skill
  /two/plugin.json: { json: { name: two } }
  /two/skills/Deploy: skill
steps:
  - { call: Deploy, runs: .github/skills/deploy, rule: run-any-case }
  - { call: "two:Deploy", runs: /two/skills/Deploy, rule: name-plugin-shared }
