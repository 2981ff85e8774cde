title: Commands, plugins' skills and nested skills with `paths`
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
others: [lint]
tree:
  .claude/commands/jot.md: { skill: { paths: "**/*.go" } }
  /kit/skills/lint: { skill: { paths: "**/*.go" } }
  web/.claude/skills/pack: { skill: { paths: "**/*.go" } }
  web/app.ts: ""
steps:
  - { listing: { jot: .claude/commands/jot.md }, rule: paths-not-commands }
  - { listing: { "kit:lint": absent }, actual: { listing: { "kit:lint": /kit/skills/lint } }, rule: paths-plugins }
  - read: web/app.ts
    listing: { pack: absent }
    actual: { listing: { pack: web/.claude/skills/pack } }
    rule: paths-nested
