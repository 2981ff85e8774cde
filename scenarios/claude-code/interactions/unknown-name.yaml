title: With no terminal, a name that nothing has is only text
client: claude-code
exact: true
others: [deploy, hidden]
tree:
  .claude/skills/deploy: skill
  .claude/skills/hidden: { skill: { user-invocable: false } }
steps:
  - { type: /hidden, call: deploy, runs: nothing, rule: invoke-user-off }
  - { type: /nothing, call: deploy, runs: .claude/skills/deploy, rule: invoke-unknown }
