title: Moving the session brings the new folder's settings, and keeps added folders
client: claude-code
launch: { add-dirs: [/side] }
exact: true
others: [extra, lint]
tree:
  .claude/skills/lint: skill
  /side/.claude/skills/extra: skill
  /other: repository
  /other/.claude/settings.json: { json: { skillOverrides: { lint: "off" } } }
steps:
  - cd: /other
  - { type: /lint, runs: nothing, rule: cd-loads }
  - { type: /extra, runs: /side/.claude/skills/extra, rule: cd-loads }
