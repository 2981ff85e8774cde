title: A frontmatter name with such a character is disregarded
client: claude-code
exact: true
others: [fine]
tree:
  .claude/skills/angle: { skill: { name: a<b } }
  .claude/skills/padded: { skill: { name: " x" } }
  .claude/skills/unseen: { skill: { name: "a\u200Bb" } }
  .claude/skills/wide: { skill: { name: "a\u3000b" } }
  .claude/skills/fine: { skill: { name: "a/b:c＜" } }
steps:
  - menu:
      angle: .claude/skills/angle
      padded: .claude/skills/padded
      unseen: .claude/skills/unseen
      wide: .claude/skills/wide
      "a/b:c＜": .claude/skills/fine
    rule: name-refused-field
  - { type: /a<b, runs: nothing, rule: name-refused-field }
  - { type: /angle, runs: .claude/skills/angle, rule: name-refused-field }
