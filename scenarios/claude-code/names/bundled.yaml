title: A local skill takes a bundled skill's name, and not its alias
client: claude-code
exact: true
tree:
  .claude/skills/code-review: skill
  .claude/commands/loop.md: command
steps:
  - { type: /code-review, runs: .claude/skills/code-review, rule: prec-bundled }
  - { listing: { code-review: .claude/skills/code-review, loop: .claude/commands/loop.md }, rule: prec-bundled }
  - { type: /review, runs: nothing, rule: prec-bundled-alias }
  - { type: /proactive, runs: nothing, rule: prec-bundled-alias }
