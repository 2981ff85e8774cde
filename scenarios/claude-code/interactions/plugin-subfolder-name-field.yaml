title: A command in a plugin's subfolder keeps its whole prefix
client: claude-code
versions: ">=2.1.257"
launch: { plugin-dirs: [/kit] }
exact: true
others: ["kit:web:lint", "kit:web:test"]
tree:
  /kit/commands/web/lint.md: { skill: { name: "kit:check" } }
  /kit/commands/web/test.md: { skill: { name: "kit:web:try" } }
steps:
  - menu: { "kit:web:kit:check": /kit/commands/web/lint.md, "kit:web:try": /kit/commands/web/test.md }
    rule: plugin-no-double-prefix
