title: Plugins are named in a variable
client: claude-code
launch:
  env: { CLAUDE_CODE_PLUGIN_DIRS: "{{root}}/kit:~/own:near" }
exact: true
tree:
  /kit/skills/a: skill
  ~/own/skills/b: skill
  near/skills/c: skill
  /near/skills/c: skill
steps:
  - { listing: { "kit:a": /kit/skills/a, "own:b": ~/own/skills/b, "near:c": absent }, rule: plugin-dirs-variable }
