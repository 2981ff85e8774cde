title: A generated session
client: claude-code
cwd: /trees/topic
tree:
  /trees/topic/.claude/skills/long{1..6}/SKILL.md: |
    ---
    description: {{about}}
    ---
    {{body}} {{pad 22000}} {{end}}
steps:
- { runs: nothing }
- type: /long1
- type: /long2
- type: /long3
- type: /long4
- type: /long5
- type: /long6
- call: long1
- do: compact
