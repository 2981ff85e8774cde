title: A generated session
client: copilot
cwd: apps
launch:
  env:
    SKILL_CHAR_BUDGET: '1523'
tree:
  apps/.claude/skills/Team/a/docs/SKILL.md: |
    ---
    description: {{about}} {{pad 130}}
    ---
    {{body}}
  apps/.claude/commands/deploy.md: |
    description: {{about}} {{pad 400}}
    ---
    {{body}}
steps:
- { runs: nothing }
