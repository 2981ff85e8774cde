title: A local skill takes a built-in command's name, and not its alias
client: claude-code
exact: true
others: [init, usage]
tree:
  .claude/skills/usage: skill
  .claude/skills/init: skill
steps:
  - { type: /usage, runs: .claude/skills/usage, rule: prec-built-in }
  - { type: /cost, runs: nothing, rule: prec-built-in }
  - { type: /init, runs: .claude/skills/init, rule: prec-built-in }
