title: A name with a space is for the model only
client: claude-code
exact: true
tree:
  .claude/skills/run tests: { skill: { name: ~ } }
  .claude/skills/lint: { skill: { name: Lint Files } }
steps:
  - listing: { run tests: .claude/skills/run tests }
    menu: { run tests: absent, lint: .claude/skills/lint, Lint Files: absent }
    rule: name-space
  - { type: /run tests, runs: nothing, rule: name-space }
  - { call: run tests, runs: .claude/skills/run tests, rule: name-space }
