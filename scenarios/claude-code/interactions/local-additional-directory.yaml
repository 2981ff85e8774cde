title: A folder that local settings open brings its skills after all
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .claude/settings.local.json: { json: { permissions: { additionalDirectories: [../shared, inside] } } }
  /shared/.claude/skills/migrate: skill
  inside/.claude/skills/lint: skill
steps:
  - listing: { migrate: /shared/.claude/skills/migrate, lint: absent }
    rule: add-dir-setting-local
