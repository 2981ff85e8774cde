title: A name later in a message runs nothing, and permits the model to call it
client: claude-code
exact: true
others: [deploy, route]
tree:
  .claude/skills/deploy: { skill: { disable-model-invocation: true } }
  .claude/commands/route.md: { body: "Run /deploy now" }
steps:
  - { type: go ahead and /deploy to staging, runs: nothing, rule: invoke-mid-message }
  - { type: go ahead and deploy, call: deploy, runs: nothing, rule: invoke-mid-message }
  - { type: "go ahead and /deploy, please", call: deploy, runs: nothing, rule: invoke-mid-message }
  - { type: see docs/deploy first, call: deploy, runs: nothing, rule: invoke-mid-message }
  - { type: go ahead and /deploy to staging, call: deploy, runs: .claude/skills/deploy, rule: invoke-mid-message }
  - { type: once more, call: deploy, args: again, runs: nothing, rule: invoke-mid-message }
  # Neither a body nor the arguments of another skill give that permission.
  - { type: /route /deploy, call: deploy, args: anew, runs: .claude/commands/route.md, rule: invoke-mid-message }
