title: The default effort level is medium
client: claude-code
exact: true
others: [think]
tree:
  .claude/skills/think: { body: "Effort: ${CLAUDE_EFFORT}" }
steps:
  - { type: /think, text: "Effort: medium", rule: sub-effort-default }
