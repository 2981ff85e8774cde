title: With slash commands off, /clear clears nothing
client: claude-code
launch: { disable-slash-commands: true }
exact: true
tree:
  web/CLAUDE.md: instructions
  web/app.ts: ""
steps:
  - read: web/app.ts
  - { do: clear, instructions: web/CLAUDE.md, rule: no-slash-built-in }
