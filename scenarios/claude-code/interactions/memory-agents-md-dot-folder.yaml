title: Inside .claude, an added directory's CLAUDE.md keeps AGENTS.md out
client: claude-code
cwd: .claude/work
launch: { add-dirs: [.claude/work/api], env: { CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: "1" } }
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .claude/work/AGENTS.md: instructions
  .claude/work/api/CLAUDE.md: instructions
steps:
  - { instructions: .claude/work/api/CLAUDE.md, rule: memory-agents-md-dot-folder }
