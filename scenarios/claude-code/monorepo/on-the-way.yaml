title: A touch loads the skills of each folder above the file, and no commands
client: claude-code
exact: true
tree:
  apps/.claude/skills/outer: skill
  apps/web/.claude/skills/inner: skill
  apps/web/.claude/commands/tidy.md: command
  apps/web/src/.claude/skills/below: skill
  apps/web/index.ts: ""
steps:
  - read: apps/web/index.ts
    listing: { outer: apps/.claude/skills/outer, inner: apps/web/.claude/skills/inner, below: absent }
    rule: nested-on-the-way
  - { listing: { tidy: absent, "apps/web:tidy": absent }, rule: nested-no-commands }
