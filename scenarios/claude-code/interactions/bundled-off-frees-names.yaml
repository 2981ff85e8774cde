title: With bundled skills off, their names and aliases are free
client: claude-code
versions: ">=2.1.257"
launch: { plugin-dirs: [/kit], settings: { disableBundledSkills: true } }
exact: true
others: ["kit:proactive"]
tree:
  /kit/skills/proactive: skill
  web/.claude/skills/loop: skill
steps:
  - { call: proactive, runs: /kit/skills/proactive, rule: mode-no-bundled }
  - { read: web/app.ts, menu: { loop: web/.claude/skills/loop }, rule: mode-no-bundled }
