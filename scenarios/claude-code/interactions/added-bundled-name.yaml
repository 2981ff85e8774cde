title: An added directory cannot replace a bundled skill
client: claude-code
launch: { add-dirs: [/tools] }
exact: true
tree:
  /tools/.claude/skills/loop: skill
  /tools/.claude/skills/proactive: skill
  /tools/.claude/skills/init: skill
steps:
  - menu: { loop: bundled, proactive: absent, "tools:loop": absent, init: /tools/.claude/skills/init }
    rule: add-dir-bundled
