title: The menu shows the folder of a skill whose frontmatter name is taken
client: claude-code
exact: true
others: [one]
tree:
  .claude/skills/deploy: skill
  .claude/skills/early: { skill: { name: deploy } }
  .claude/skills/meter: { skill: { name: usage } }
  .claude/skills/one: { skill: { name: shared } }
  .claude/skills/two: { skill: { name: shared } }
steps:
  - menu:
      deploy: .claude/skills/deploy
      early: .claude/skills/early
      meter: .claude/skills/meter
      shared: .claude/skills/one
      two: .claude/skills/two
    rule: name-menu-taken
