title: Other clients' flags hide nothing
client: opencode
exact: true
tree:
  .claude/skills/deploy: { skill: { disable-model-invocation: true, user-invocable: false } }
steps:
  - { call: deploy, runs: .claude/skills/deploy, listing: { deploy: .claude/skills/deploy }, rule: fm-no-flags }
