title: One bad value costs a settings file, unless it is the managed one
client: claude-code
launch:
  settings: { skillOverrides: { s5: "off" }, skillListingBudgetFraction: 1, skillListingMaxDescChars: 2000 }
exact: true
tree:
  .claude/skills/s{1..5}: skill
  ~/.claude/settings.json: { json: { skillOverrides: { s1: "off", other: hidden } } }
  .claude/settings.json: { json: { skillOverrides: { s2: "off" }, skillListingMaxDescChars: 0 } }
  .claude/settings.local.json: { json: { skillOverrides: { s3: "off" }, skillListingBudgetFraction: 0 } }
  /etc/claude-code/managed-settings.json: { json: { skillOverrides: { s4: "off" }, skillListingBudgetFraction: 2 } }
steps:
  - listing: { s1: .claude/skills/s1, s2: .claude/skills/s2, s3: .claude/skills/s3, s5: absent }
    rule: settings-invalid
  - { listing: { s4: absent }, rule: settings-invalid-managed }
