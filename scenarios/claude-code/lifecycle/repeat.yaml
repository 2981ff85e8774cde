title: A second call with the same text gets a note
client: claude-code
exact: true
tree:
  .claude/skills/lint: skill
steps:
  - { listing: { lint: .claude/skills/lint }, context: nothing, rule: life-body-stays }
  - { call: lint, runs: .claude/skills/lint, rule: life-repeat }
  - { call: lint, runs: already-loaded, rule: life-repeat }
  - { call: lint, args: src, runs: .claude/skills/lint, rule: life-repeat }
  - { type: /lint src, runs: .claude/skills/lint, rule: life-repeat }
