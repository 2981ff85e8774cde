title: A fallback steps aside for a plugin's command that is a folder, and not for a file
client: claude-code
versions: ">=2.1.245"
launch: { plugin-dirs: [/kit] }
exact: true
others: ["kit:lint", "kit:ship"]
tree:
  .claude/skills/lint: { skill: { fallback: true } }
  .claude/skills/ship: { skill: { fallback: true } }
  /kit/commands/lint/SKILL.md: skill
  /kit/commands/ship.md: skill
steps:
  - { menu: { lint: absent, ship: .claude/skills/ship }, rule: prec-fallback }
