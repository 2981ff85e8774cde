title: A generated session
client: claude-code
launch:
  env:
    CLAUDE_CODE_PLUGIN_DIRS: '{{root}}/plugins/p'
    SLASH_COMMAND_TOOL_CHAR_BUDGET: '7387'
tree:
  /etc/claude-code/.claude/skills/lint/SKILL.md: |
    ---
    description: {{about}} {{pad 1000}}
    ---
    {{body}}
  /plugins/p/commands/lint.md: |
    ---
    name: alias
    description: {{about}} # a comment
    ---
    {{body}}
  .claude/skills/Zed/SKILL.md: skill
steps:
- { runs: nothing }
