title: Variables keep out managed skills, bundled skills and instruction files
client: claude-code
launch:
  env:
    CLAUDE_CODE_DISABLE_POLICY_SKILLS: "1"
    CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: "1"
    CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1"
  settings: { disableBundledSkills: false }
exact: true
tree:
  /etc/claude-code/.claude/skills/deploy: skill
  /etc/claude-code/.claude/agents/scout.md: agent
  .claude/skills/deploy: skill
  CLAUDE.md: instructions
steps:
  - listing: { deploy: .claude/skills/deploy }
    agents: { scout: /etc/claude-code/.claude/agents/scout.md }
    rule: mode-no-policy-skills
  - { listing: { simplify: absent }, rule: mode-no-bundled }
  - { instructions: nothing, rule: memory-modes }
