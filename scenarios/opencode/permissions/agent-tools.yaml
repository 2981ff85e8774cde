title: An agent's `tools` overrides its `permission` from a file of lower precedence
client: opencode
exact: true
others: [deploy]
tree:
  .opencode/skills/deploy: skill
  ~/.config/opencode/opencode.json: { json: { agent: { build: { permission: { skill: { lint: deny } } } } } }
  opencode.json: { json: { agent: { build: { tools: { skill: false } } } } }
steps:
  - { listing: { deploy: absent }, rule: permission-agent-tools }
  - { type: /deploy, runs: .opencode/skills/deploy, rule: permission-spares-user }
