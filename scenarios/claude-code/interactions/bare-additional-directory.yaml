title: Bare mode loads nothing from a directory that local settings name
client: claude-code
versions: ">=2.1.358"
launch: { bare: true, add-dirs: [/side] }
exact: true
tree:
  .claude/settings.local.json: { json: { permissions: { additionalDirectories: [../shared] } } }
  /shared/.claude/skills/migrate: skill
  /side/.claude/skills/lint: skill
steps:
  - { menu: { migrate: absent, lint: /side/.claude/skills/lint }, rule: add-dir-setting-bare }
