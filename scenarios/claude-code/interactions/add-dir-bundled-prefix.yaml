title: An added directory has no command in a folder named loop
client: claude-code
versions: ">=2.1.358"
launch: { add-dirs: [/tools] }
exact: true
tree:
  /tools/.claude/commands/loop/all.md: skill
  /tools/.claude/commands/simplify/all.md: skill
steps:
  - menu: { "loop:all": absent, "simplify:all": /tools/.claude/commands/simplify/all.md }
    rule: add-dir-bundled-prefix
