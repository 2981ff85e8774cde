title: Bare mode loads the skills of added directories and plugins, and lists none
client: claude-code
launch: { bare: true, add-dirs: [/side], plugin-dirs: [/kit] }
exact: true
others: [extra]
tree:
  /etc/claude-code/.claude/skills/policy: skill
  ~/.claude/skills/own: skill
  .claude/skills/team: skill
  /side/.claude/skills/extra: skill
  /side/.claude/skills/gated: { skill: { paths: "**/*.go" } }
  /side/.claude/commands/jot.md: command
  .claude/agents/scout.md: agent
  /kit/skills/lint: { skill: { name: ~ } }
  /kit/commands/pack.md: command
steps:
  - { menu: { policy: absent, own: absent, team: absent, jot: absent, simplify: bundled }, rule: mode-bare }
  - menu: { gated: /side/.claude/skills/gated, "kit:lint": /kit/skills/lint, "kit:pack": /kit/commands/pack.md }
    listing: { extra: absent, "kit:lint": absent }
    agents: { scout: absent }
    rule: mode-bare
  - { type: /extra, runs: /side/.claude/skills/extra, rule: mode-bare }
