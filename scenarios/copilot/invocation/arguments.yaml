title: Arguments fill placeholders, or follow the body
client: copilot
exact: true
others: [deploy, lint]
tree:
  .github/skills/deploy: { body: '[$ARGUMENTS] [$0x] [$ARGUMENTS[1]] [$5] [\$0]' }
  .github/skills/lint: { body: Check it. }
steps:
  - { type: "/deploy web 'eu west'", text: "[web 'eu west'] [webx] [eu west] [] [$0]", rule: args-placeholders }
  - { type: /lint src, text: "Check it.\n\n\nARGUMENTS: src", rule: args-appended }
  - { call: deploy, text: '[$ARGUMENTS] [$0x] [$ARGUMENTS[1]] [$5] [\$0]', rule: args-not-on-calls }
