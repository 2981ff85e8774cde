title: A plugin's skill with no description is offered to the user alone
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
tree:
  /kit/skills/plain: { skill: { name: ~, description: ~ } }
  /kit/skills/timed: { skill: { name: ~, description: ~, when_to_use: always } }
  .claude/skills/local: { skill: { description: ~ } }
steps:
  - listing: { "kit:plain": absent, "kit:timed": /kit/skills/timed, local: .claude/skills/local }
    menu: { "kit:plain": /kit/skills/plain }
    rule: plugin-needs-description
