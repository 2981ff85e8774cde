title: A setting removes the bundled skills, and hides built-in commands from the model
client: claude-code
exact: true
tree:
  .claude/settings.json: { json: { disableBundledSkills: true } }
  .claude/skills/team: skill
steps:
  - listing: { simplify: absent, init: absent, team: .claude/skills/team }
    menu: { simplify: absent }
    rule: mode-no-bundled
