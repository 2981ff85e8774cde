title: A nested skill and one that `paths` let in, both edited
client: claude-code
tree:
  .claude/skills/docs: { skill: { paths: "*.md" } }
  web/.claude/skills/docs: { skill: { paths: "*.md" } }
  api/.claude/skills/lint: skill
steps:
  - { runs: nothing }
  - read: web/notes.md
  - change: { .claude/skills/docs: { skill: { paths: "*.md" } }, web/.claude/skills/docs: skill }
    do: reload
  - change: { /etc/claude-code/.claude/skills/late: skill }
    do: reload
  - read: api/app.ts
