title: On Windows the managed folder is in Program Files
client: claude-code
launch: { platform: windows }
exact: true
tree:
  /Program Files/ClaudeCode/.claude/skills/audit: skill
  /ProgramData/ClaudeCode/.claude/skills/stray: skill
steps:
  - listing: { audit: /Program Files/ClaudeCode/.claude/skills/audit, stray: absent }
    rule: loc-managed-platform
