title: A placeholder inside an argument stays as text, and a variable does not
client: claude-code
exact: true
others: [summarize]
tree:
  .claude/skills/summarize: { skill: { arguments: [what] }, body: "$what | $0 | $1" }
steps:
  - type: /summarize "$ARGUMENTS from $1" b
    text: $ARGUMENTS from $1 | $ARGUMENTS from $1 | b
    rule: sub-single-pass
  - { type: '/summarize a "${CLAUDE_PROJECT_DIR}"', text: a | a | /repo, rule: sub-single-pass }
