title: In a project an empty override hides the file beside it
client: codex
exact: true
controls: [control]
tree:
  ~/.agents/skills/control: skill
  AGENTS.override.md: ""
  AGENTS.md: instructions
steps:
  - { instructions: nothing, rule: agents-md-blank-override }
