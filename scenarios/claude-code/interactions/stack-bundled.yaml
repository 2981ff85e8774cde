title: A row of typed skills ends at /loop, and goes on past /simplify
client: claude-code
launch: { terminal: true }
exact: true
others: [lint, ship]
tree:
  .claude/skills/lint: skill
  .claude/skills/ship: skill
steps:
  - { type: /lint /loop /ship now, runs: .claude/skills/lint, rule: stack-not-bundled }
  - { type: /loop /ship now, runs: nothing, rule: stack-not-bundled }
  - { type: /simplify /ship now, runs: .claude/skills/ship, rule: stack-not-bundled }
