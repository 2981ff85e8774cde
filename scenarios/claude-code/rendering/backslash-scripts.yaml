title: A backslash is kept before a letter of any script
client: claude-code
exact: true
others: [four]
tree:
  .claude/skills/four: { body: "[$0] [$1] [$2] [$3]" }
steps:
  - { type: '/four \é \日 \😀 \—', text: '[\é] [\日] [\😀] [—]', runs: .claude/skills/four, rule: sub-backslash-any-script }
