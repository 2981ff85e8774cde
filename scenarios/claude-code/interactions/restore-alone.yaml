title: A body that is sent again after compaction brings no file and no hint with it
client: claude-code
versions: ">=2.1.358"
exact: true
others: [lint, "web:lint"]
tree:
  .claude/skills/lint: { body: "@web/notes.md {{pad 30000}}" }
  web/.claude/skills/lint: skill
  web/notes.md: instructions
steps:
  - type: /lint
  - do: compact
  - { call: lint, runs: .claude/skills/lint, variants: [], instructions: [], rule: life-call-restores }
