title: A frontmatter name of more than 256 characters is disregarded
client: claude-code
exact: true
others: [fits,
  zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz]
tree:
  .claude/skills/fits: { skill: { name: "{{pad 256}}" } }
  .claude/skills/over: { skill: { name: "{{pad 257}}" } }
  .claude/skills/pair: { skill: { name: "{{pad 255}}🚀" } }  # an emoji counts as two
steps:
  - { menu: { fits: absent, over: .claude/skills/over, pair: .claude/skills/pair }, rule: name-max-256 }
