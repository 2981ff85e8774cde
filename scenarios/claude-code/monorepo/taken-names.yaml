title: A nested skill is qualified whoever has its name
client: claude-code
exact: true
others: [notes, tidy]
tree:
  ~/.claude/skills/notes: skill
  .claude/commands/tidy.md: command
  web/.claude/skills/notes: skill
  web/.claude/skills/tidy: skill
  web/.claude/skills/simplify: skill
  web/.claude/skills/compact: skill
steps:
  - write: web/new.txt
    listing: { "web:notes": web/.claude/skills/notes, "web:tidy": web/.claude/skills/tidy }
    rule: nested-qualified
  - { type: /tidy, runs: .claude/commands/tidy.md, rule: nested-qualified }
  - listing:
      simplify: bundled
      web:simplify: web/.claude/skills/simplify
      web:compact: web/.claude/skills/compact
    rule: nested-own-names
