title: Without attachments, the model is told of no skill
client: claude-code
launch: { env: { CLAUDE_CODE_DISABLE_ATTACHMENTS: "1" } }
exact: true
tree:
  .claude/skills/a: skill
steps:
  - { menu: { a: .claude/skills/a }, listing: { a: absent }, rule: mode-no-attachments }
  - { call: a, runs: .claude/skills/a, rule: mode-no-attachments }
