title: Restricted mode keeps only managed and bundled skills
client: claude-code
versions: ">=2.1.358"
launch: { env: { CLAUDE_CODE_RESTRICTED: "1" } }
exact: true
tree:
  ~/.claude/skills/personal: skill
  .claude/skills/project: skill
  .claude/settings.json: { json: { skillOverrides: { managed: "off" } } }
  /etc/claude-code/.claude/skills/managed: skill
steps:
  - menu: { personal: absent, project: absent, managed: /etc/claude-code/.claude/skills/managed }
    rule: mode-restricted
