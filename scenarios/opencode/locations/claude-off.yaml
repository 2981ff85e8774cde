title: A variable keeps Claude Code's folders out
client: opencode
launch: { env: { OPENCODE_DISABLE_CLAUDE_CODE_SKILLS: "1" } }
exact: true
tree:
  .claude/skills/one: skill
  ~/.claude/skills/two: skill
  .agents/skills/three: skill
steps:
  - { listing: { one: absent, two: absent, three: .agents/skills/three }, rule: off-claude }
