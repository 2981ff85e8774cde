title: What the first skill of a row takes away, the shell lines of the second lack
client: claude-code
launch: { terminal: true }
exact: true
others: [lint, ship]
tree:
  .claude/skills/lint: { skill: { disallowed-tools: Bash } }
  .claude/skills/ship: { body: "!`echo one`" }
steps:
  - { type: /lint /ship now, runs: .claude/skills/lint, rule: tools-disallowed }
