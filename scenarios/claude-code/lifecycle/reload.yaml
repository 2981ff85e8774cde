title: A reload reads the roots and plugins again, and leaves nested skills as they were
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
others: [old, pack]
tree:
  /etc/claude-code/.claude/skills/old: skill
  /kit/skills/lint: { skill: { name: ~ } }
  web/.claude/skills/pack: skill
  web/app.ts: ""
steps:
  - read: web/app.ts
  - change:
      /etc/claude-code/.claude/skills/old: gone
      /etc/claude-code/.claude/skills/fresh: skill
      /kit/skills/lint: { skill: { name: ~ } }
      web/.claude/skills/pack: skill
    do: reload
    menu: { old: absent, fresh: /etc/claude-code/.claude/skills/fresh, "kit:lint": /kit/skills/lint@2 }
    rule: live-reload
  - { type: /pack, runs: web/.claude/skills/pack, rule: live-reload-nested }
