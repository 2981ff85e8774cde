title: Only blanks, quotes and backslashes are special in arguments
client: claude-code
exact: true
others: [two]
tree:
  .claude/skills/two: { body: "[$0] [$1]" }
steps:
  - { type: "/two a?b=1&c=2 #3", text: "[a?b=1&c=2] [#3]", rule: sub-words }
  - { type: "/two a\n| b", text: "[a] [|]", rule: sub-words }
  - { type: '/two C:\a\_ b\', text: '[C:\a\_] [b\]', rule: sub-words }
  - { type: "/two a\\\nb \\€", text: "[ab] [€]", rule: sub-words }
  - { type: "/two don't stop", text: "[don't] [stop]", rule: sub-words }
  - { type: '/two "" "b c', text: '[] ["b c]', rule: sub-words }
  - { type: '/two "a\" b" "c\\" d', text: '[a\" b] [c\\]', rule: sub-words }
  - { type: "/two 'a\\' \"b\"", text: '[a\] [b]', rule: sub-words }
