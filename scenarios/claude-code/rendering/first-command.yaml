title: Older releases take only the first command of the arguments
client: claude-code
exact: true
others: [two]
tree:
  .claude/skills/two: { skill: { arguments: [first, second] }, body: "[$first] [$second]" }
steps:
  - { type: "/two a?b=1&c=2 d", text: "[a?b=1] []", rule: sub-first-command }
  - { type: "/two 'a|b' c; d", text: "[a|b] [c]", rule: sub-first-command }
  - { type: "/two a#b #c", text: "[a#b] []", rule: sub-first-command }
  - { type: "/two a $(b)", text: "[a] []", rule: sub-first-command }
  - { type: "/two a\nb", text: "[a] []", rule: sub-first-command }
  - { type: "/two #1 b", text: "[#1] [b]", rule: sub-first-command }
  - { type: '/two C:\a b', text: "[C:a] [b]", rule: sub-first-command }
  - { type: "/two don't stop", text: "[don't stop] []", rule: sub-first-command }
