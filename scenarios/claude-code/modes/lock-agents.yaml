title: Locking subagents leaves skills, and only managed settings can lock
client: claude-code
launch: { add-dirs: [/side], plugin-dirs: [/kit] }
exact: true
tree:
  /etc/claude-code/managed-settings.json: { json: { strictPluginOnlyCustomization: [agents] } }
  ~/.claude/settings.json: { json: { strictPluginOnlyCustomization: true } }
  /etc/claude-code/.claude/agents/warden.md: agent
  .claude/agents/scout.md: agent
  .claude/skills/team: skill
  /side/.claude/agents/guest.md: agent
  /kit/agents/helper.md: agent
steps:
  - { agents: { scout: absent, guest: absent }, rule: lock-agents }
  - agents: { warden: /etc/claude-code/.claude/agents/warden.md, "kit:helper": /kit/agents/helper.md }
    rule: lock-agents
  - { listing: { team: .claude/skills/team }, rule: lock-skills }
  - change: { /etc/claude-code/managed-settings.json: { json: { strictPluginOnlyCustomization: true } } }
    do: restart
    listing: { team: absent }
    rule: lock-skills
