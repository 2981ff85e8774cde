title: A scoped skill may or may not run when typed before a match
client: cursor
exact: true
controls: [control]
others: [react]
tree:
  .cursor/skills/control: skill
  .cursor/skills/react: { skill: { paths: "**/*.tsx" } }
steps:
  - { type: /react, runs: { any: [.cursor/skills/react, nothing] }, rule: scope-and-typing }
