title: A settings file with an invalid value keeps its deny rules, and nothing else
client: claude-code
exact: true
others: [a, b, c]
tree:
  .claude/skills/a: skill
  .claude/skills/b: skill
  .claude/skills/c: skill
  .claude/skills/d: skill
  ~/.claude/settings.json: { json: { cleanupPeriodDays: x, permissions: { deny: [Skill(a)] }, skillOverrides: { d: "off" } } }
  .claude/settings.json: { json: { disableBundledSkills: "yes", permissions: { deny: [Skill(b)] } } }
  .claude/settings.local.json: { json: { disableBundledSkills: "yes", permissions: { deny: [Skill(c)] } } }
steps:
  - { listing: { d: .claude/skills/d }, rule: settings-invalid }
  - { call: a, runs: nothing, rule: settings-invalid-deny }
  - { call: b, runs: nothing, rule: settings-invalid-deny }
  - { call: c, runs: nothing, rule: settings-invalid-deny }
