title: A typed skill takes arguments as a command does
client: opencode
exact: true
others: [plain, whole, words]
tree:
  .agents/skills/whole: { body: "[$ARGUMENTS]" }
  .agents/skills/words: { body: "[$1] [$2]" }
  .agents/skills/plain: { body: text }
steps:
  - { type: '/whole a "b c"', text: '[a "b c"]', rule: args-whole }
  - { type: /words a, text: "[a] []", rule: args-positions }
  - { type: /words a b c, text: "[a] [b c]", rule: args-last-takes-rest }
  - { type: '/words "a b" c', text: "[a b] [c]", rule: args-quotes }
  - { type: /plain a b, text: "text\n\na b", rule: args-appended }
