title: For each skill, the strongest settings file decides
client: claude-code
launch:
  settings: { skillOverrides: { s4: "on", s5: "on" } }
exact: true
tree:
  .claude/skills/s{1..7}: skill
  ~/.claude/settings.json: { json: { skillOverrides: { s1: "off", s2: "off" } } }
  .claude/settings.json: { json: { skillOverrides: { s2: "on", s3: "on" } } }
  .claude/settings.local.json: { json: { skillOverrides: { s3: "off", s4: "off" } } }
  /etc/claude-code/managed-settings.json: { json: { skillOverrides: { s5: "off", s6: "off" } } }
  /etc/claude-code/managed-settings.d/10-first.json: { json: { skillOverrides: { s6: name-only } } }
  /etc/claude-code/managed-settings.d/20-last.json: { json: { skillOverrides: { s6: "on" } } }
  /etc/claude-code/managed-settings.d/.hidden.json: { json: { skillOverrides: { s7: "off" } } }
  /etc/claude-code/managed-settings.d/notes.txt: { json: { skillOverrides: { s7: "off" } } }
steps:
  - { listing: { s1: absent, s7: .claude/skills/s7 }, rule: settings-files }
  - listing: { s2: .claude/skills/s2, s3: absent, s4: .claude/skills/s4, s5: absent, s6: .claude/skills/s6 }
    rule: settings-merge
