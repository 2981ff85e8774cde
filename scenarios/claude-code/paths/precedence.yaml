title: Two skills with `paths` share a name
client: claude-code
exact: true
others: [lint]
tree:
  ~/.claude/skills/lint: { skill: { paths: "**/*.ts" } }
  .claude/skills/lint: { skill: { paths: "**/*.ts" } }
  src/app.ts: ""
steps:
  - read: src/app.ts
  - type: /lint
    runs: ~/.claude/skills/lint
    actual: { runs: .claude/skills/lint }
    rule: paths-precedence
