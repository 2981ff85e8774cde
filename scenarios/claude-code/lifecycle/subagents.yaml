title: The project's subagents are watched, and an added directory's are not
client: claude-code
launch: { add-dirs: [/side] }
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .claude/agents/scout.md: agent
  /side/.claude/agents/guest.md: agent
steps:
  - { change: { /side/.claude/agents/late.md: agent }, agents: { late: absent }, rule: live-added-agents }
  - { change: { .claude/agents/pilot.md: agent }, agents: { pilot: .claude/agents/pilot.md }, rule: live-agents }
