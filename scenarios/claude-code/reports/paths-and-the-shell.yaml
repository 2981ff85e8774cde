title: Reading a file through the shell does not open a `paths` gate
client: claude-code
exact: true
tree:
  .claude/skills/go-style: { skill: { paths: ["**/*.go"] } }
  src/main.go: "package main"
steps:
  - { shell: cat src/main.go, shell-is: allowed, listing: { go-style: absent }, rule: paths-gate }
  - { read: src/main.go, listing: { go-style: .claude/skills/go-style }, rule: paths-gate }
