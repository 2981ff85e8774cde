title: Clearing forgets what the session had gained, though the menu lags
client: claude-code
exact: true
others: [old]
tree:
  .claude/skills/lint: { skill: { paths: "**/*.ts" } }
  /etc/claude-code/.claude/skills/old: skill
  web/.claude/skills/pack: skill
  web/CLAUDE.md: instructions
  web/app.ts: ""
steps:
  - read: web/app.ts
  - type: /old
  - change: { /etc/claude-code/.claude/skills/fresh: skill }
    do: clear
    listing: { lint: absent, pack: absent, fresh: /etc/claude-code/.claude/skills/fresh }
    context: nothing
    instructions: nothing
    rule: life-clear
  - { menu: { lint: .claude/skills/lint, pack: web/.claude/skills/pack, fresh: absent }, rule: life-clear-menu }
  - { read: web/app.ts, listing: { lint: .claude/skills/lint, pack: web/.claude/skills/pack }, rule: life-clear }
