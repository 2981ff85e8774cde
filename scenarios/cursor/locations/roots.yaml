title: Skills load from four folders in the project and four at home
client: cursor
exact: true
tree:
  .agents/skills/a: skill
  .cursor/skills/b: skill
  ~/.agents/skills/c: skill
  ~/.cursor/skills/d: skill
  .claude/skills/e: skill
  .codex/skills/f: skill
  ~/.claude/skills/g: skill
  ~/.codex/skills/h: skill
steps:
  - { listing: { a: .agents/skills/a, b: .cursor/skills/b }, rule: loc-project }
  - { listing: { c: ~/.agents/skills/c, d: ~/.cursor/skills/d }, rule: loc-user }
  - listing: { e: .claude/skills/e, f: .codex/skills/f, g: ~/.claude/skills/g, h: ~/.codex/skills/h }
    rule: loc-compatible
