title: Disabling workflows removes the bundled skills that use them
client: claude-code
exact: true
tree:
  .claude/skills/a: skill
  .claude/settings.json: { json: { disableWorkflows: true } }
steps:
  - { menu: { a: .claude/skills/a, deep-research: absent, workflow-authoring: absent }, rule: bundled-workflows }
