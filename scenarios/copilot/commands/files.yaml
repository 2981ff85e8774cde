title: Command files need no frontmatter, and lie directly in their folder
client: copilot
exact: true
others: [plain]
tree:
  .claude/commands/plain.md: "{{body}}"
  .claude/commands/loud.MD: command
  .claude/commands/.draft.md: { skill: { name: draft } }
  .claude/commands/git/push.md: command
  .claude/commands/hidden.md: { skill: { user-invocable: false } }
steps:
  - { type: /plain, runs: .claude/commands/plain.md, rule: loc-commands }
  - { menu: { loud: .claude/commands/loud.MD, draft: absent, push: absent, "git:push": absent }, rule: command-files }
  - { menu: { hidden: .claude/commands/hidden.md }, rule: flag-user-commands }
