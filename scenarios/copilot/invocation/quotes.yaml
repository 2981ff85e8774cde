title: An unclosed quote extends to the end of the arguments, and a backslash escapes nothing
client: copilot
exact: true
others: [deploy]
tree:
  .github/skills/deploy: { body: "[$0] [$1] [$2]" }
steps:
  - { type: "/deploy it's a test", text: "[its a test] [] []", rule: args-quotes }
  - { type: "/deploy don't won't x", text: "[dont wont] [x] []", rule: args-quotes }
  - { type: '/deploy a\ b c', text: '[a\] [b] [c]', rule: args-quotes }
  - { type: '/deploy "a\"b" c', text: '[a\b c] [] []', rule: args-quotes }
  - { type: '/deploy "" a"b c"d e', text: "[] [ab cd] [e]", rule: args-placeholders }
  - { type: "/deploy a\u00a0b c", text: "[a] [b] [c]", rule: args-placeholders }
