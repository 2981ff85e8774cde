title: A change too deep for the watcher, but for a link to it
client: claude-code
tree:
  .claude/skills/team/web/skills/lint: skill
  .claude/skills/lint: { link: /repo/.claude/skills/team/web/skills/lint }
steps: [{ runs: nothing }, { change: { .claude/skills/team/web/skills/lint: skill } }]
