title: With `build` disabled, the session starts with `plan`, whose permissions apply
client: opencode
exact: true
others: [deploy, lint]
tree:
  .opencode/skills/deploy: skill
  .opencode/skills/lint: skill
  opencode.json: { json: { agent: { build: { disable: true }, plan: { permission: { skill: { lint: deny } } } } } }
steps:
  - { listing: { deploy: .opencode/skills/deploy, lint: absent }, rule: agent-default }
  - { type: /deploy, runs: .opencode/skills/deploy, rule: invoke-typed }
  - { call: deploy, runs: .opencode/skills/deploy, rule: invoke-called }
