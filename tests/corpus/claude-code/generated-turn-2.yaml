title: A generated session
client: claude-code
launch:
  plugin-dirs:
  - /plugins/p
  env:
    SLASH_COMMAND_TOOL_CHAR_BUDGET: '7432'
tree:
  /plugins/p/.claude-plugin/plugin.json:
    json:
      name: kit
  /plugins/p/commands/lint/SKILL.md: |
    ---
    description: {{about}} {{pad 1000}}
    ---
    {{body}}
  .claude/skills/deploy/SKILL.md: |
    ---
    description: {{about}} {{pad 90}}
    ---
    {{body}}
steps:
- { runs: nothing }
- call: deploy
- call: kit:lint
- do: clear
