title: Braces may hold braces
client: claude-code
exact: true
tree:
  .claude/skills/inner: { skill: { paths: "src/*.{t{s,x},md}" } }
  src/guide.md: ""
steps:
  - { read: src/guide.md, listing: { inner: .claude/skills/inner }, rule: paths-brace-nesting }
