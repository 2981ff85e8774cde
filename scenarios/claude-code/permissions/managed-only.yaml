title: Where only managed rules count, personal and project skills grant nothing
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
controls: [own]
others: ["kit:lint", policy, team]
tree:
  /etc/claude-code/managed-settings.json:
    json: { allowManagedPermissionRulesOnly: true, permissions: { allow: [Bash(mkdir *)] } }
  ~/.claude/settings.json: { json: { permissions: { allow: [Bash(touch *)] } } }
  /etc/claude-code/.claude/skills/policy: { skill: { allowed-tools: Bash(touch *) } }
  ~/.claude/skills/own: { skill: { allowed-tools: Bash(touch *) } }
  .claude/skills/team: { skill: { allowed-tools: Bash(touch *) } }
  /kit/skills/lint: { skill: { allowed-tools: Bash(touch *) } }
steps:
  - { type: /own, shell: touch a, shell-is: refused, rule: tools-managed-only }
  - { type: /team, shell: touch a, shell-is: refused, rule: tools-managed-only }
  - { type: /team, shell: mkdir b, shell-is: allowed, rule: tools-managed-only }
  - { type: /policy, shell: touch a, shell-is: allowed, rule: tools-managed-only }
  - { type: "/kit:lint", shell: touch a, shell-is: allowed, rule: tools-managed-only }
