title: Where hooks are locked, a skill that declares hooks grants nothing
client: claude-code
exact: true
controls: [hooked]
others: [plain, policy]
tree:
  /etc/claude-code/managed-settings.json: { json: { strictPluginOnlyCustomization: [hooks] } }
  /etc/claude-code/.claude/skills/policy: { skill: { allowed-tools: Bash(touch *), hooks: {} } }
  .claude/skills/hooked: { skill: { allowed-tools: Bash(touch *), hooks: {} } }
  .claude/skills/plain: { skill: { allowed-tools: Bash(touch *) } }
steps:
  - { type: /hooked, shell: touch a, shell-is: refused, rule: tools-hooks-lock }
  - { type: /plain, shell: touch a, shell-is: allowed, rule: tools-hooks-lock }
  - { type: /policy, shell: touch a, shell-is: allowed, rule: tools-hooks-lock }
