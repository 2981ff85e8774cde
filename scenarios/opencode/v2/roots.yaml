title: OpenCode 2 reads its roots in a fixed order
client: opencode
cwd: web
exact: true
tree:
  ~/.claude/skills/s1: skill
  ~/.claude/skills/s2: skill
  .claude/skills/s2: skill
  .claude/skills/s3: skill
  ~/.agents/skills/s3: skill
  .agents/skills/s4: skill
  ~/.config/opencode/skills/s4: skill
  ~/.config/opencode/skills/s5: skill
  .opencode/skills/s5: skill
  .opencode/skills/s6: skill
  web/.opencode/skills/s6: skill
  web/.opencode/skills/s7: skill
  web/extra/s7: skill
  ~/library/s8: skill
  .opencode/skill/singular: skill
  /etc/opencode/skills/system: skill
  .agents/skills/report: skill
  opencode.json: { json: { skills: [extra] } }
  ~/.config/opencode/opencode.json: { json: { skills: [~/library] } }
steps:
  - { menu: { s1: ~/.claude/skills/s1 }, rule: v2-roots }
  - menu: { s2: .claude/skills/s2, s3: ~/.agents/skills/s3, s4: ~/.config/opencode/skills/s4, s5: .opencode/skills/s5 }
    rule: v2-precedence
  - { menu: { s6: web/.opencode/skills/s6, report: .agents/skills/report }, rule: v2-precedence }
  - { menu: { s7: web/extra/s7, s8: ~/library/s8 }, rule: v2-sources }
  - { menu: { singular: .opencode/skill/singular, system: /etc/opencode/skills/system }, rule: v2-other-roots }
  - { menu: { opencode: bundled, browser: bundled }, rule: v2-bundled }
