title: A package's own skills appear once one of its files is written
client: claude-code
# https://github.com/anthropics/claude-code/issues/40640
exact: true
tree:
  .claude/skills: folder
  pkg/web/.claude/skills/styles: skill
steps:
  - { write: pkg/web/src/x.ts, menu: { styles: pkg/web/.claude/skills/styles }, rule: nested-on-write }
  - { call: styles, runs: pkg/web/.claude/skills/styles, rule: nested-on-write }
