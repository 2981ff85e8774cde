title: With no terminal, a nested skill runs no shell line and grants no tool
client: claude-code
exact: true
others: [check, make]
tree:
  web/.claude/skills/check: { skill: {}, body: "!`echo one`" }
  web/.claude/skills/make: { skill: { allowed-tools: Bash(touch *) } }
steps:
  - read: web/app.ts
  - { type: /check, text: "[shell not run]", rule: nested-distrusted }
  - { type: /make, shell: touch made, shell-is: refused, rule: nested-distrusted }
