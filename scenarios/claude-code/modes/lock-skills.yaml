title: Locking skills to plugins keeps out skills and commands, and leaves subagents
client: claude-code
launch: { add-dirs: [/side], plugin-dirs: [/kit] }
exact: true
others: [lint]
tree:
  /etc/claude-code/managed-settings.json: { json: { strictPluginOnlyCustomization: [skills, unknown] } }
  /etc/claude-code/.claude/skills/policy: skill
  ~/.claude/skills/own: skill
  .claude/skills/team: skill
  .claude/commands/jot.md: command
  .claude/agents/scout.md: agent
  /side/.claude/skills/extra: skill
  /side/.claude/commands/note.md: command
  /kit/skills/lint: skill
  /kit/commands/pack.md: command
steps:
  - { listing: { own: absent, team: absent, extra: absent }, rule: lock-skills }
  - listing: { policy: /etc/claude-code/.claude/skills/policy, "kit:lint": /kit/skills/lint, simplify: bundled }
    rule: lock-skills
  - { listing: { jot: absent, note: absent, "kit:pack": /kit/commands/pack.md }, rule: lock-commands }
  - { agents: { scout: .claude/agents/scout.md }, rule: lock-agents }
