title: One backslash keeps a placeholder as text
client: claude-code
exact: true
others: [one, two, variable]
tree:
  .claude/skills/one: { skill: { arguments: [who] }, body: '\$1.00 \$ARGUMENTS \$who \$other $0' }
  .claude/skills/two: { body: '\\$0' }
  .claude/skills/variable: { body: '\${CLAUDE_SKILL_DIR}' }
steps:
  - { type: /one a b, text: '$1.00 $ARGUMENTS $who \$other a', rule: sub-escape }
  - { type: /two a, text: '\\a', rule: sub-escape }
  - { type: /variable, text: '\/repo/.claude/skills/variable', rule: sub-escape }
