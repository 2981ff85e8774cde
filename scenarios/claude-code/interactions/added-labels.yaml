title: An added directory's skill loses its name when its frontmatter name is taken
client: claude-code
launch: { add-dirs: [/shared] }
exact: true
others: [one, ship, test, two]
tree:
  .claude/skills/one: { skill: { name: ship } }
  .claude/skills/two: { skill: { name: test } }
  /shared/.claude/skills/deploy: { skill: { name: ship } }
  /shared/.claude/skills/late: { skill: { name: ship, paths: "*.ts" } }
  /shared/.claude/skills/test: skill
  /shared/.claude/commands/test.md: command
  /shared/.claude/skills/again: { skill: { name: loop } }
  /shared/.claude/commands/loop.md: command
steps:
  - listing: { deploy: absent, "shared:deploy": /shared/.claude/skills/deploy, "shared:test": absent }
    rule: add-dir-name-field
  - { listing: { again: absent, loop: bundled }, rule: add-dir-bundled }
  - { read: app.ts, listing: { late: absent, "shared:late": /shared/.claude/skills/late }, rule: add-dir-name-field }
