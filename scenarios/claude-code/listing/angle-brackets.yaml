title: Angle brackets are listed as entities
client: claude-code
exact: true
tree:
  .claude/skills/merge: { skill: { description: "{{about}} <branch> & more", when_to_use: "a > b" } }
steps:
  - { says: { merge: "{{about}} &lt;branch&gt; & more - a &gt; b" }, rule: list-escape }
