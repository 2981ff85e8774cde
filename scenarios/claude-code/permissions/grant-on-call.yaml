title: A skill that the model calls grants its tools too
client: claude-code
exact: true
controls: [allowed]
others: [asked]
tree:
  .claude/settings.json: { json: { permissions: { allow: [Skill(allowed)] } } }
  .claude/skills/asked: { skill: { allowed-tools: Bash(touch *) } }
  .claude/skills/allowed: { skill: { allowed-tools: Bash(touch *) } }
steps:
  - { call: asked, shell: touch a, shell-is: allowed, rule: tools-granted-on-call }
  - { call: allowed, shell: touch b, shell-is: allowed, actual: { shell-is: refused }, rule: tools-granted-on-call }
