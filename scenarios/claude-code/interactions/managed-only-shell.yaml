title: Where only managed rules count, a project's line that is not allowed is left to the model
client: claude-code
exact: true
others: [own, team]
tree:
  /etc/claude-code/managed-settings.json: { json: { allowManagedPermissionRulesOnly: true } }
  .claude/skills/team: { skill: {}, body: "!`echo one` !`touch made && echo two`" }
  ~/.claude/skills/own: { skill: {}, body: "!`touch made && echo two`" }
steps:
  - { type: /team, text: "one [shell not run]", rule: shell-managed-only }
  - { type: /own, runs: nothing, rule: shell-refused }
