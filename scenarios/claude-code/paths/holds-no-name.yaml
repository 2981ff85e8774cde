title: A skill that waits on its `paths` shadows nothing, before or after
client: claude-code
exact: true
others: [jot, lint]
tree:
  ~/.claude/skills/lint: { skill: { paths: "**/*.ts" } }
  .claude/skills/lint: skill
  .claude/skills/jot: { skill: { paths: "**/*.ts" } }
  .claude/commands/jot.md: command
  src/app.ts: ""
steps:
  - { type: /lint, runs: .claude/skills/lint, rule: paths-never-displaces }
  - read: src/app.ts
  - { type: /lint, runs: .claude/skills/lint, rule: paths-never-displaces }
  - { type: /jot, runs: .claude/commands/jot.md, rule: paths-never-displaces }
