title: A change behind a linked skill folder is noticed, and one to a nested skill is not
client: claude-code
exact: true
others: [lint, pack]
tree:
  /store/lint: skill
  .claude/skills/lint: { link: /store/lint }
  web/.claude/skills/pack: skill
  web/app.ts: ""
steps:
  - read: web/app.ts
  - change: { web/.claude/skills/pack: skill }
  - { type: /pack, runs: web/.claude/skills/pack, rule: live-unwatched }
  - change: { /store/lint: skill }
  - { type: /lint, runs: /store/lint@2, rule: live-watched }
