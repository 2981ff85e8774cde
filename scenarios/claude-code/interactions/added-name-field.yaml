title: An added directory's skill loses its name to a project skill's name field
client: claude-code
launch: { add-dirs: [/tools, /other] }
exact: true
others: [check, deploy, release]
tree:
  .claude/skills/release: { skill: { name: deploy } }
  /tools/.claude/skills/deploy: skill
  /tools/.claude/skills/check: { skill: { name: lint } }
  /other/.claude/skills/lint: skill
steps:
  - listing: { deploy: absent, "tools:deploy": /tools/.claude/skills/deploy, lint: /other/.claude/skills/lint }
    rule: add-dir-name-field
  - { type: /deploy, runs: .claude/skills/release, rule: add-dir-name-field }
