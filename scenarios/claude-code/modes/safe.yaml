title: Safe mode loads nothing of anyone's, and keeps the bundled skills
client: claude-code
launch: { safe-mode: true, add-dirs: [/side], plugin-dirs: [/kit] }
exact: true
tree:
  /etc/claude-code/.claude/skills/policy: skill
  /etc/claude-code/CLAUDE.md: instructions
  ~/.claude/skills/own: skill
  .claude/commands/jot.md: command
  .claude/agents/scout.md: agent
  /side/.claude/skills/extra: skill
  /kit/skills/lint: skill
  apps/CLAUDE.md: instructions
  apps/app.ts: ""
steps:
  - listing: { policy: absent, own: absent, jot: absent, extra: absent, "kit:lint": absent, simplify: bundled }
    agents: { scout: absent }
    rule: mode-safe
  - { read: apps/app.ts, instructions: nothing, rule: memory-modes }
