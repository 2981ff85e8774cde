title: A repository inside another ends the walk
client: claude-code
cwd: vendor/tool/src
exact: true
tree:
  .claude/skills/outer: skill
  vendor/tool: repository
  vendor/tool/.claude/skills/inner: skill
steps:
  - { listing: { inner: vendor/tool/.claude/skills/inner, outer: absent }, rule: walk-inner-repository }
