title: A skill takes a tool away for one turn, and a deny rule beats its grant
client: claude-code
exact: true
controls: [bold]
others: [careful]
tree:
  .claude/settings.json: { json: { permissions: { allow: [Bash(touch *)], deny: [Bash(mkdir *)] } } }
  .claude/skills/careful: { skill: { disallowed-tools: Bash } }
  .claude/skills/bold: { skill: { allowed-tools: Bash } }
steps:
  - { type: /careful, shell: touch a, shell-is: refused, rule: tools-disallowed }
  - { shell: touch b, shell-is: allowed, rule: tools-disallowed }
  - { type: /bold, shell: mkdir c, shell-is: refused, rule: tools-granted }
