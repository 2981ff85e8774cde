title: An added directory's skill that lost its name gets the directory's as a prefix
client: claude-code
launch: { add-dirs: [/cli, /a/tool, /b/tool] }
exact: true
others: [check, free, tidy]
tree:
  .claude/skills/check: skill
  .claude/commands/tidy.md: command
  /cli/.claude/skills/check: skill
  /cli/.claude/skills/free: skill
  /cli/.claude/commands/tidy.md: command
  /a/tool/.claude/skills/lint: skill
  /b/tool/.claude/skills/lint: skill
steps:
  - listing: { "cli:check": /cli/.claude/skills/check, "cli:free": absent, "cli:tidy": absent }
    rule: add-dir-prefix
  - { type: "/cli:check", runs: /cli/.claude/skills/check, rule: add-dir-prefix }
  - listing: { lint: /a/tool/.claude/skills/lint, "b/tool:lint": /b/tool/.claude/skills/lint, "tool:lint": absent }
    rule: add-dir-prefix-parent
  - { type: "/b/tool:lint", runs: /b/tool/.claude/skills/lint, rule: add-dir-prefix-parent }
