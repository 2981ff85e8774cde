title: A frontmatter name yields to whatever has that name already
client: claude-code
exact: true
others: [deploy, eager, early, meter, one, shared, tidy, two, usage]
tree:
  ~/.claude/skills/early: { skill: { name: deploy } }
  .claude/skills/deploy: skill
  .claude/skills/eager: { skill: { name: tidy } }
  .claude/commands/tidy.md: command
  .claude/skills/meter: { skill: { name: usage } }
  .claude/skills/one: { skill: { name: shared } }
  .claude/skills/two: { skill: { name: shared } }
steps:
  - { type: /deploy, runs: .claude/skills/deploy, rule: name-folder-first }
  - { type: /tidy, runs: .claude/commands/tidy.md, rule: name-folder-first }
  - { type: /usage, runs: nothing, rule: name-folder-first }
  - { type: /shared, runs: .claude/skills/one, rule: [name-folder-first, link-first-name] }
