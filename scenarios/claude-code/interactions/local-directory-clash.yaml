title: A folder that local settings open gets a prefix as an added one does
client: claude-code
exact: true
controls: [migrate]
tree:
  .claude/settings.local.json: { json: { permissions: { additionalDirectories: [../shared] } } }
  .claude/skills/migrate: skill
  /shared/.claude/skills/migrate: skill
steps:
  - listing: { "shared:migrate": /shared/.claude/skills/migrate }
    rule: add-dir-setting-local
