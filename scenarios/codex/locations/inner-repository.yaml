title: A repository inside another ends the walk
client: codex
cwd: vendor/lib/src
exact: true
tree:
  vendor/lib: repository
  vendor/lib/.agents/skills/inner: skill
  .agents/skills/outer: skill
steps:
  - { menu: { inner: vendor/lib/.agents/skills/inner, outer: absent }, rule: walk-innermost }
