title: A `hooks` that is no map costs a skill its tools, and an empty one needs no approval
client: claude-code
versions: ">=2.1.257"
launch: { unattended: true }
exact: true
others: [lint, ship]
tree:
  .claude/skills/lint: { skill: { allowed-tools: Bash(touch *), hooks: none } }
  .claude/skills/ship: { skill: { hooks: {} } }
steps:
  - { type: /lint, shell: touch made, shell-is: refused, rule: fm-bad-hooks }
  - { call: ship, runs: .claude/skills/ship, rule: fm-bad-hooks }
