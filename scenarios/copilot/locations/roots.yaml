title: Three folders of the project are read, and two of the user's
client: copilot
exact: true
others: [one, three, two]
tree:
  .github/skills/one: skill
  .agents/skills/two: skill
  .claude/skills/three: skill
  ~/.copilot/skills/four: skill
  ~/.agents/skills/five: skill
steps:
  - { menu: { four: ~/.copilot/skills/four }, rule: loc-personal }
  - { menu: { five: ~/.agents/skills/five }, rule: loc-personal-agents }
  - { listing: { customize-cloud-agent: bundled }, rule: loc-bundled }
  - { type: /three, runs: .claude/skills/three, rule: run-typed }
  - { call: two, runs: .agents/skills/two, rule: run-called }
