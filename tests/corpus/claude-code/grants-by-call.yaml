title: What a typed and a called skill grant, with and without an allow rule
client: claude-code
launch: { settings: { permissions: { allow: [Skill(a)] } } }
tree:
  .claude/skills/a: { skill: { allowed-tools: Bash(touch *) } }
  .claude/skills/b: { skill: { allowed-tools: Bash(touch *) } }
steps:
  - { runs: nothing }
  - { type: /a, shell: touch one }
  - { call: a, shell: touch two }
  - { call: b, shell: touch three }
  - { shell: touch four }
