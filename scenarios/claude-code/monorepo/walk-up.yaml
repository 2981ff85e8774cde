title: A session in a package has the skills of each folder up to the repository's root
client: claude-code
cwd: apps/web
exact: true
tree:
  /.claude/skills/outside: skill
  .claude/skills/release-check: skill
  .claude/commands/tidy.md: command
  apps/.claude/skills/between: skill
  apps/web/.claude/skills/own: skill
  apps/api/.claude/skills/sibling: skill
  apps/api/main.go: ""
steps:
  - listing:
      release-check: .claude/skills/release-check
      tidy: .claude/commands/tidy.md
      between: apps/.claude/skills/between
      own: apps/web/.claude/skills/own
    rule: walk-up
  - { listing: { outside: absent }, rule: walk-repository-root }
  - { read: apps/api/main.go, listing: { sibling: absent }, rule: nested-inside-only }
