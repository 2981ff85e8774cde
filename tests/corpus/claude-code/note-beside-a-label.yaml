title: The note on a nested skill is the long one if a frontmatter name has its plain name
client: claude-code
launch: { settings: { skillListingMaxDescChars: 100 } }
tree:
  .claude/skills/vet: { skill: { name: Lint } }
  web/.claude/skills/lint: skill
  web/ui/.claude/skills/lint: skill
steps: [{ runs: nothing }, { read: web/ui/a.ts }]
