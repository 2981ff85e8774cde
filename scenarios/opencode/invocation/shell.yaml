title: A typed skill runs its shell commands and those in its arguments, and a called one runs none
client: opencode
exact: true
others: [deploy, lint]
tree:
  .opencode/skills/deploy: { body: "[!`echo one`] a!`echo two`b [$ARGUMENTS]" }
  .opencode/skills/lint: { body: "Last !`echo three`" }
steps:
  - { type: "/deploy !`echo six`", text: "[one\n] atwo\nb [six\n]", rule: typed-shell }
  - { type: /lint, text: Last three, rule: typed-shell }
  - { call: lint, text: "Last !`echo three`", rule: invoke-called-verbatim }
