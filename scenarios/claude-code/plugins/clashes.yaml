title: A plugin's full name is claimed twice
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
others: ["kit:audit", "kit:lint", "kit:pack", pack]
tree:
  .claude/commands/kit/lint.md: command
  kit/.claude/skills/pack: skill
  .claude/skills/pack: skill
  kit/index.ts: ""
  /kit/skills/lint: { skill: { name: ~ } }
  /kit/skills/pack: { skill: { name: ~ } }
  /kit/skills/audit: { skill: { name: ~ } }
  /kit/commands/audit.md: command
steps:
  - { type: "/kit:lint", runs: .claude/commands/kit/lint.md, rule: plugin-loses-to-local }
  - { type: "/kit:audit", runs: /kit/commands/audit.md, rule: plugin-command-over-skill }
  # The nested skill would be `kit:pack` too, but it comes later.
  - read: kit/index.ts
  - { type: "/kit:pack", runs: /kit/skills/pack, rule: plugin-name }
