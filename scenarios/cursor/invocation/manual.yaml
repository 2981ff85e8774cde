title: A manual skill is used only when it is typed
client: cursor
exact: true
others: [deploy]
tree:
  .cursor/skills/deploy: { skill: { disable-model-invocation: true } }
steps:
  - { call: deploy, runs: nothing, listing: { deploy: absent }, rule: flag-manual }
  - { type: /deploy, runs: .cursor/skills/deploy, rule: flag-manual }
