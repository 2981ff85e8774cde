title: Numbers, booleans and lists are taken as text
client: claude-code
exact: true
others: ["12", listed, negative, numbered]
tree:
  .claude/skills/numbered: { front: "name: 12\ndescription: {{about}}" }
  .claude/skills/count: { front: "description: 42" }
  .claude/skills/negative: { front: "name: false\ndescription: {{about}}" }
  .claude/skills/listed: { front: "name: [a, b]\ndescription: {{about}}" }
  .claude/skills/unnamed: { front: "name:\ndescription: {{about}}\nwhen_to_use: []" }
  .claude/skills/todo: { front: "description: [TODO]" }
  .claude/skills/mixed: { front: "description: {{about}}\nwhen_to_use: [1.50, 0x1F, True, .inf, -3, ~]" }
steps:
  - { type: /12, runs: .claude/skills/numbered, says: { count: "42" }, rule: fm-coercion }
  - menu: { "false": .claude/skills/negative, "a,b": .claude/skills/listed, unnamed: .claude/skills/unnamed }
    says: { unnamed: "{{about}}", todo: "{{body}}", mixed: "{{about}} - 1.5,31,true,Infinity,-3," }
    rule: fm-coercion-any
