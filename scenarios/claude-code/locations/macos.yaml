title: On macOS the managed folder is in the Library, and case is ignored
client: claude-code
launch: { platform: macos }
ignore-case: true
exact: true
tree:
  /Library/Application Support/ClaudeCode/.claude/skills/audit: skill
  /etc/claude-code/.claude/skills/stray: skill
  ~/.claude/skills/lower/skill.md: skill
steps:
  - listing: { audit: /Library/Application Support/ClaudeCode/.claude/skills/audit, stray: absent }
    rule: loc-managed-platform
  - { listing: { lower: ~/.claude/skills/lower/skill.md }, rule: loc-ignore-case }
