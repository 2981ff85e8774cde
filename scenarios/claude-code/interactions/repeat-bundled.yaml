title: A second call of a bundled skill gets a note
client: claude-code
exact: true
tree:
  notes.md: text
steps:
  - call: loop
  - { call: loop, runs: already-loaded, rule: life-repeat-bundled }
  - { call: loop, args: again, runs: nothing, rule: life-repeat-bundled }
  - call: claude-api
  - do: compact
  - { call: loop, args: again, runs: already-loaded, rule: life-repeat-bundled }
  - { call: claude-api, runs: nothing, rule: life-repeat-bundled }
