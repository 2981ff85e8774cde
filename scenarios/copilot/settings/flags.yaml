title: Each flag hides a skill from one side
client: copilot
exact: true
others: [deploy, style]
tree:
  .github/skills/deploy: { skill: { disable-model-invocation: true } }
  ~/.copilot/skills/deploy: skill
  .github/skills/style: { skill: { user-invocable: false } }
steps:
  - { call: deploy, runs: nothing, listing: { deploy: absent }, rule: flag-model }
  - { type: /deploy, runs: .github/skills/deploy, rule: flag-model }
  - { type: /style, runs: nothing, menu: { style: absent }, rule: flag-user }
  - { call: style, runs: .github/skills/style, rule: flag-user }
