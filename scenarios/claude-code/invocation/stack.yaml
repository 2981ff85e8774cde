title: At a terminal, up to six skills in a row run and share the text after them
client: claude-code
launch: { terminal: true }
exact: true
others: [apart, lore, "s{1..7}"]
tree:
  .claude/skills/s{1..7}: { body: "[$ARGUMENTS]" }
  .claude/skills/lore: { skill: { user-invocable: false } }
  .claude/skills/apart: { skill: { context: fork } }
steps:
  - type: /s1 /s2 123
    runs: [.claude/skills/s1, .claude/skills/s2]
    text: ["[123]", "[123]"]
    rule: invoke-stack
  - type: /s1 /s2 /s3 /s4 /s5 /s6 /s7 x
    text: ["[/s7 x]", "[/s7 x]", "[/s7 x]", "[/s7 x]", "[/s7 x]", "[/s7 x]"]
    rule: invoke-stack
  - { type: /s1 /lore /s2 x, text: "[/lore /s2 x]", rule: invoke-stack }
  - { type: /s1 /apart x, runs: .claude/skills/s1, text: "[/apart x]", rule: invoke-stack }
