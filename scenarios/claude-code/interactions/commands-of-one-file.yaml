title: Of two links to one command the first by name loads, and of two ways into its folder the stronger
client: claude-code
launch: { add-dirs: [/tools] }
exact: true
tree:
  /tools/.claude/commands/test.md: skill
  .claude/commands/work: { link: /tools/.claude/commands }
  /store/one.md: skill
  ~/.claude/commands/zip.md: { link: /store/one.md }
  .claude/commands/add.md: { link: /store/one.md }
  .claude/commands/team/lint.md: skill
  ~/.claude/commands/web: { link: /repo/.claude/commands/team }
steps:
  - menu: { add: /store/one.md, zip: absent, "web:lint": .claude/commands/team/lint.md, "team:lint": absent }
    rule: link-once
  - { menu: { test: /tools/.claude/commands/test.md, "work:test": absent }, rule: link-once }
