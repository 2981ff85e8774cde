title: An added directory loses a name to the project, and to one that was added earlier
client: claude-code
launch: { add-dirs: [/second, /first] }
exact: true
others: [deploy, "first:lint", lint, "second:deploy", tidy]
tree:
  .claude/skills/deploy: skill
  /second/.claude/skills/deploy: skill
  .claude/commands/tidy.md: command
  /second/.claude/commands/tidy.md: command
  /second/.claude/skills/lint: skill
  /first/.claude/skills/lint: skill
steps:
  - { type: /deploy, runs: .claude/skills/deploy, rule: add-dir-loses }
  - { type: /tidy, runs: .claude/commands/tidy.md, rule: add-dir-loses }
  - { type: /lint, runs: /second/.claude/skills/lint, rule: add-dir-first-wins }
