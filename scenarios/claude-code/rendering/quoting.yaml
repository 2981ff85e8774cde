title: Quotes hold words together
client: claude-code
exact: true
others: [two]
tree:
  .claude/skills/two: { body: "[$0] [$1]" }
steps:
  - { type: '/two "hello world" second', text: "[hello world] [second]", rule: sub-quoting }
  - { type: "/two 'a \"b\"'\tc", text: '[a "b"] [c]', rule: sub-quoting }
  - { type: '/two a"b c"d e', text: "[ab cd] [e]", rule: sub-quoting }
  - { type: '/two a\ b c', text: "[a b] [c]", rule: sub-quoting }
  - { type: "/two it's a dog's life", text: "[its a dogs] [life]", rule: sub-quoting }
