title: What a forked skill grants does not reach the turn that called it
client: claude-code
versions: ">=2.1.257"
exact: true
controls: [audit]
tree:
  .claude/skills/audit: { skill: { context: fork, allowed-tools: "Bash(touch *)" } }
steps:
  - { call: audit, shell: touch made, shell-is: refused, rule: invoke-fork }
