title: The walk goes up to the repository's root and no further
client: opencode
cwd: apps/web
exact: true
tree:
  /.agents/skills/above: skill
  .claude/skills/top: skill
  apps/.opencode/skills/middle: skill
  apps/api/.agents/skills/sibling: skill
steps:
  - listing: { above: absent, top: .claude/skills/top, middle: apps/.opencode/skills/middle, sibling: absent }
    rule: walk-up
