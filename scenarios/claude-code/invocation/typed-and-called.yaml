title: A body loads only when the user types its name or the model calls it
client: claude-code
exact: true
others: [lint]
tree:
  .claude/skills/deploy: { body: "[$ARGUMENTS]" }
  .claude/skills/lint: skill
steps:
  - { listing: { deploy: .claude/skills/deploy }, context: nothing, rule: invoke-typed }
  - { type: /deploy staging, runs: .claude/skills/deploy, context: .claude/skills/deploy, rule: invoke-typed }
  - { type: "/deploy\nnext line ", text: "[next line]", rule: invoke-typed }
  - { type: deploy, runs: nothing, rule: invoke-typed }
  - { type: /dep, runs: nothing, rule: invoke-typed }
  - { call: lint, runs: .claude/skills/lint, rule: invoke-called }
  - { call: /deploy, args: again, text: "[again]", rule: invoke-called }
  - { call: unknown, runs: nothing, rule: invoke-called }
  # Without a terminal, a second name is only an argument.
  - { type: /deploy /lint 1, runs: .claude/skills/deploy, text: "[/lint 1]", rule: invoke-stack }
