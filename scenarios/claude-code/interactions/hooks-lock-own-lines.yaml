title: A lock on hooks leaves a skill's own shell lines their grant
client: claude-code
exact: true
others: [make]
tree:
  /etc/claude-code/managed-settings.json: { json: { strictPluginOnlyCustomization: [hooks] } }
  .claude/skills/make: { skill: { allowed-tools: Bash(touch *), hooks: {} }, body: "!`touch made && echo one`" }
steps:
  - { type: /make, text: one, shell: touch again, shell-is: refused, rule: tools-hooks-lock }
