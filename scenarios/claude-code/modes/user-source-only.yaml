title: Without the project source, nothing of the project or of an added directory loads
client: claude-code
launch: { setting-sources: [user], add-dirs: [/side] }
exact: true
tree:
  /etc/claude-code/.claude/skills/policy: skill
  ~/.claude/skills/own: skill
  .claude/skills/team: skill
  .claude/commands/jot.md: command
  .claude/agents/scout.md: agent
  .claude/settings.json: { json: { skillOverrides: { own: "off" } } }
  .claude/settings.local.json: { json: { skillOverrides: { own: "off" } } }
  apps/web/.claude/skills/web: skill
  apps/web/app.ts: ""
  /side/.claude/skills/extra: skill
  ~/.claude/CLAUDE.md: instructions
  CLAUDE.md: instructions
  CLAUDE.local.md: instructions
steps:
  - read: apps/web/app.ts
    listing: { policy: /etc/claude-code/.claude/skills/policy, own: ~/.claude/skills/own }
    rule: mode-sources
  - listing: { team: absent, jot: absent, web: absent, extra: absent }
    agents: { scout: absent }
    instructions: ~/.claude/CLAUDE.md
    rule: mode-sources
