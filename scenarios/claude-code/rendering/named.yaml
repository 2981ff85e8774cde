title: Declared names stand for the words in order
client: claude-code
exact: true
others: [comma, late, list, longest, near, sifted]
tree:
  .claude/skills/list: { skill: { arguments: [issue, branch] }, body: "[$issue] [$branch]" }
  .claude/skills/near: { skill: { arguments: [issue] }, body: "$issues $issue[0] $Issue $issue." }
  .claude/skills/longest: { skill: { arguments: [to, to-do] }, body: "[$to-do] [$to-be]" }
  .claude/skills/sifted: { skill: { arguments: ["7", "", a, a, b] }, body: "[$a] [$b]" }
  .claude/skills/comma: { skill: { arguments: "x, y" }, body: "[$x] [$x,] [$y]" }
  .claude/skills/late: { skill: { arguments: [a, b] }, body: "[$b]" }
steps:
  - { type: /list 12 main, text: "[12] [main]", rule: sub-named }
  - { type: /list 12, text: "[12] []", rule: sub-named }
  - { type: /near 12, text: "$issues $issue[0] $Issue 12.", rule: sub-word-end }
  - { type: /longest one two, text: "[two] [one-be]", rule: sub-word-end }
  - { type: /sifted one two three, text: "[one] [three]", rule: sub-named }
  - { type: /comma one two, text: "[$x] [one] [two]", rule: sub-named }
  - { type: /late one, text: "[]", rule: [sub-named, sub-append] }
