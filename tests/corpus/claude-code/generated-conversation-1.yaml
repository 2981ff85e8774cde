title: A generated session
client: claude-code
launch:
  add-dirs:
  - ~/code/app/apps/api
tree:
  ~/code/app/apps/api/.claude/skills/long{1..6}/SKILL.md: |
    ---
    description: {{about}}
    ---
    {{body}} {{pad 22000}} {{end}}
steps:
- { runs: nothing }
- type: /long1
- type: /long2
- type: /long6
- do: compact
- do: compact
