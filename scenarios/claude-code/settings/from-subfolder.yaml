title: From a subfolder, the root's local settings count and its shared ones do not
client: claude-code
cwd: apps/web
exact: true
tree:
  .claude/skills/s{1..3}: skill
  .claude/settings.json: { json: { skillOverrides: { s1: "off" } } }
  .claude/settings.local.json: { json: { skillOverrides: { s2: "off" } } }
  apps/web/.claude/settings.json: { json: { skillOverrides: { s3: "off" } } }
steps:
  - { listing: { s1: .claude/skills/s1, s3: absent }, rule: settings-files }
  - { listing: { s2: absent }, rule: settings-local-at-root }
