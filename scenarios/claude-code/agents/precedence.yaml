title: Subagents rank managed, flag, project, added, personal
client: claude-code
cwd: web
launch:
  add-dirs: [/side1, /side2]
  agents: { a1: { description: given, prompt: work }, a2: { description: given, prompt: work } }
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  /etc/claude-code/.claude/agents/a1.md: agent
  web/.claude/agents/a3.md: agent
  .claude/agents/a{1..4}.md: agent
  /side{1..2}/.claude/agents/a5.md: agent
  /side1/.claude/agents/a4.md: agent
  /side1/.claude/agents/a6.md: agent
  ~/.claude/agents/a{1..7}.md: agent
  notes.txt: given
steps:
  - { agents: { a1: /etc/claude-code/.claude/agents/a1.md, a7: ~/.claude/agents/a7.md }, rule: agent-locations }
  - { agents: { a2: unmarked }, rule: agent-flag }
  - { agents: { a3: web/.claude/agents/a3.md, a4: .claude/agents/a4.md }, rule: agent-precedence }
  - { agents: { a6: /side1/.claude/agents/a6.md }, rule: agent-added }
  - { agents: { a5: /side2/.claude/agents/a5.md }, rule: agent-added-order }
