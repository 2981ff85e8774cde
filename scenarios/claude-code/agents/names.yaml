title: A subagent goes by its frontmatter name, wherever its file is
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .claude/agents/file.md: { skill: { name: scout } }
  .claude/agents/team/deep.md: agent
  .claude/agents/nameless.md: { skill: { name: ~ } }
  .claude/agents/silent.md: { skill: { description: ~ } }
  /kit/agents/review/file.md: { skill: { name: security } }
  /kit/agents/plain.md: { skill: { name: ~ } }
steps:
  - { agents: { scout: .claude/agents/file.md, file: absent }, rule: agent-name }
  - { agents: { nameless: absent, silent: absent, "kit:plain": /kit/agents/plain.md }, rule: agent-fields }
  - agents: { deep: .claude/agents/team/deep.md, "kit:review:security": /kit/agents/review/file.md }
    rule: agent-subfolders
