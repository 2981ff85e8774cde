title: A change in a root that is locked out has a plugin's skills read again
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
others: ["kit:lint", lint, ship]
tree:
  /etc/claude-code/managed-settings.json: { json: { strictPluginOnlyCustomization: true } }
  /kit/skills/lint: skill
  .claude/skills/deploy: skill
steps:
  - change: { /kit/skills/ship: skill, .claude/skills/deploy: skill }
    listing: { "kit:ship": /kit/skills/ship, deploy: absent }
    rule: live-shut-roots
