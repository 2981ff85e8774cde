title: A skill named like a command of the terminal is offered, and typing it does not run it
client: copilot
exact: true
tree:
  .github/skills/release-notes: skill
  .github/skills/export: skill
steps:
  - menu: { release-notes: .github/skills/release-notes, export: .github/skills/export }
    rule: run-terminal-command
  - { type: see /release-notes and /export now, runs: nothing, rule: run-terminal-command }
  - { call: release-notes, runs: .github/skills/release-notes, rule: run-built-in }
