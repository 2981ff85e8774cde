title: The env block overrides an exported variable, by the precedence of settings
client: claude-code
launch: { env: { CLAUDE_CODE_DISABLE_POLICY_SKILLS: "1" } }
exact: true
tree:
  /etc/claude-code/.claude/skills/policy: skill
  ~/.claude/settings.json: { json: { env: { CLAUDE_CODE_DISABLE_POLICY_SKILLS: "", CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: "0" } } }
  .claude/settings.json: { json: { env: { CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: 1 } } }
steps:
  - { menu: { policy: /etc/claude-code/.claude/skills/policy, simplify: absent }, rule: settings-env }
